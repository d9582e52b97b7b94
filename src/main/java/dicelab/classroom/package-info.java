/** Sets, classes, votes and hand-ins: their rules and limits. */
@NullMarked
package dicelab.classroom;

import org.jspecify.annotations.NullMarked;
