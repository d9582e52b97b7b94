/** Models of wrong programs. They share no rule with the solver, which is their check. */
@NullMarked
package dicelab.stacking.mistakes;

import org.jspecify.annotations.NullMarked;
