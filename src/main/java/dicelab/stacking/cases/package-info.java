/** Test cases: generated inputs, and the ways to shrink one. */
@NullMarked
package dicelab.stacking.cases;

import org.jspecify.annotations.NullMarked;
