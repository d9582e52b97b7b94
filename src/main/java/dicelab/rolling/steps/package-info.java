/** An input and its steps: the history of the solver, and the trace, figure and question that show it. */
@NullMarked
package dicelab.rolling.steps;

import org.jspecify.annotations.NullMarked;
