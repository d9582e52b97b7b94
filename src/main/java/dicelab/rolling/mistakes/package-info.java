/** Models of wrong programs, and the search over them. They share no rule with the solver, which is their check. */
@NullMarked
package dicelab.rolling.mistakes;

import org.jspecify.annotations.NullMarked;
