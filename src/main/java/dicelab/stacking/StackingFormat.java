package dicelab.stacking;

import dicelab.puzzle.Format;
import dicelab.puzzle.Input;
import java.util.Arrays;

/** Reads a tower. */
final class StackingFormat implements Format {
    @Override
    public Input read(int[] numbers) {
        Die[] dice = new Die[numbers[0]];
        Arrays.setAll(dice, i -> Die.of(Arrays.copyOfRange(numbers, 1 + 6 * i, 7 + 6 * i)));
        return new Tower(dice);
    }
}
