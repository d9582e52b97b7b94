/** The lesson and the worksheet. */
@NullMarked
package dicelab.rolling.teaching;

import org.jspecify.annotations.NullMarked;
