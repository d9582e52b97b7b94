/** The kit that runs a program on its author's machine, and the file in which the runs come back. */
@NullMarked
package dicelab.diagnosis.kit;

import org.jspecify.annotations.NullMarked;
