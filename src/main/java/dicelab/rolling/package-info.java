/** The rolling puzzle: one die that trades numbers with the board it rolls over. */
@NullMarked
package dicelab.rolling;

import org.jspecify.annotations.NullMarked;
