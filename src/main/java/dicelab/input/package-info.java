/** From the bytes that a person pasted to numbers with their lines, or to a refusal. */
@NullMarked
package dicelab.input;

import org.jspecify.annotations.NullMarked;
