/** A result at one step, and its downloads. */
@NullMarked
package dicelab.web.result;

import org.jspecify.annotations.NullMarked;
