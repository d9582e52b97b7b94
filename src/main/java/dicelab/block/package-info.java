/** The block puzzle: N³ copies of one die make a cube on a table, whose five sides should add up to the least. */
@NullMarked
package dicelab.block;

import org.jspecify.annotations.NullMarked;
