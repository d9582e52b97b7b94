/** The lesson and the worksheet. */
@NullMarked
package dicelab.stacking.teaching;

import org.jspecify.annotations.NullMarked;
