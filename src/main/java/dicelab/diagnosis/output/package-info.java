/** Reads what a program printed: its tokens, the answer among them, and faults of form. */
@NullMarked
package dicelab.diagnosis.output;

import org.jspecify.annotations.NullMarked;
