/** An input and its steps: the history of the solver, and the trace, figure and question that show it. */
@NullMarked
package dicelab.stacking.steps;

import org.jspecify.annotations.NullMarked;
