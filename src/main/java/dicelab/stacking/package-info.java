/** The stacking puzzle: dice in a tower, with equal numbers where they touch. */
@NullMarked
package dicelab.stacking;

import org.jspecify.annotations.NullMarked;
