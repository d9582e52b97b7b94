/** The commands of the jar. */
@NullMarked
package dicelab.cli;

import org.jspecify.annotations.NullMarked;
