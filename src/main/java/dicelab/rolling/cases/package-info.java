/** Test cases: generated inputs, and the ways to shrink one. */
@NullMarked
package dicelab.rolling.cases;

import org.jspecify.annotations.NullMarked;
