/** Running a user's program on their own machine: a command as it is, or a source file as a judge would. */
@NullMarked
package dicelab.cli.program;

import org.jspecify.annotations.NullMarked;
