package dicelab.rolling.steps;

import dicelab.Internal;
import dicelab.die.Direction;
import dicelab.rolling.rules.RollingDie;

/**
 * What one command did. Its dice are copies, to be read and not rolled.
 *
 * @param number counted from 1
 * @param moved false for a blocked command, which changes nothing and prints nothing
 * @param cellBefore what the cell under {@code after} held before this command
 * @param cellAfter what it holds now
 */
@Internal
public record RollingStep(
        int number,
        Direction command,
        boolean moved,
        RollingDie before,
        RollingDie after,
        int cellBefore,
        int cellAfter) {}
