/** The rules of stacking. Start with {@link dicelab.stacking.rules.StackingSolver}. */
@NullMarked
package dicelab.stacking.rules;

import org.jspecify.annotations.NullMarked;
