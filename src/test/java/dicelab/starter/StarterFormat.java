package dicelab.starter;

import dicelab.die.Direction;
import dicelab.input.Numbers;
import dicelab.input.Refusal;
import dicelab.puzzle.Format;
import dicelab.puzzle.Input;
import java.util.ArrayList;
import java.util.List;

/** Reads K, then K commands. It looks too like other inputs to ask to be recognised, so a paste must name the puzzle. */
final class StarterFormat implements Format {
    private static final String HEADER = "K";

    @Override
    public int headerWidth() {
        return HEADER.length();
    }

    @Override
    public Input read(Numbers numbers) throws Refusal {
        numbers.header("starter.format.header", HEADER);
        int count = numbers.next("starter.format.count", 1, Input.MAX_STEPS);
        numbers.list("starter.format.commands", numbers.place(), count);
        List<Direction> rolls = new ArrayList<>(numbers.room());
        for (int i = 0; i < count; i++) {
            rolls.add(Direction.ofCommand(numbers.next("starter.format.command", 1, 4)));
        }
        return new StarterInput(List.copyOf(rolls));
    }

    /** The output is a word, so numbers after the input are never it. */
    @Override
    public boolean couldBeOutput(Input input, int first, int count) {
        return false;
    }
}
