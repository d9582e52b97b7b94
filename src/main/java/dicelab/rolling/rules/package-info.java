/** The rules of rolling. Start with {@link dicelab.rolling.rules.RollingSolver}. */
@NullMarked
package dicelab.rolling.rules;

import org.jspecify.annotations.NullMarked;
