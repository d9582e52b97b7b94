/**
 * The least that a puzzle can be, and the thing to copy: a format, a solver and its steps. Its messages are in {@code
 * resources/dicelab/starter}; those of a real puzzle go in {@code WEB-INF/templates/PUZZLE}. Once a copy is in {@code
 * Registry}, every generic test runs on its examples.
 */
@NullMarked
package dicelab.starter;

import org.jspecify.annotations.NullMarked;
