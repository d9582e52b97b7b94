package dicelab.stacking;

import dicelab.input.Numbers;
import dicelab.input.Place;
import dicelab.input.Refusal;
import dicelab.puzzle.Format;
import dicelab.puzzle.Input;
import dicelab.stacking.rules.Die;
import dicelab.stacking.steps.StackingInput;
import dicelab.text.Message;
import java.util.Optional;

/** Reads a tower: N, then N dice of six faces. */
final class StackingFormat implements Format {
    private static final String HEADER = "N";
    private static final int LEAST_BEST_SIDE = 4;

    @Override
    public int headerWidth() {
        return HEADER.length();
    }

    @Override
    public Optional<Message> recognisedBy() {
        return Optional.of(Message.of("stacking.format.header"));
    }

    @Override
    public Input read(Numbers numbers) throws Refusal {
        numbers.header("stacking.format.header", HEADER);
        int count = numbers.next("stacking.format.count", 1, Input.MAX_STEPS);
        numbers.records("stacking.format.dice", numbers.place(), count, Die.FACES);
        Die[] dice = new Die[numbers.room()];
        int[] faces = new int[Die.FACES];
        for (int height = 0; height < count; height++) {
            dice[height] = readDie(numbers, faces, height);
        }
        return new StackingInput(dice);
    }

    @Override
    public boolean hasDistinctValues() {
        return true;
    }

    @Override
    public boolean couldBeOutput(Input tower, int first, int count) {
        return count == 1 && first >= LEAST_BEST_SIDE * tower.steps() && first <= Die.FACES * tower.steps();
    }

    private static Die readDie(Numbers numbers, int[] faces, int height) throws Refusal {
        int seen = 0;
        Place repeat = null;
        for (int face = 0; face < faces.length; face++) {
            faces[face] = numbers.next("stacking.format.face", 1, Die.FACES);
            int bit = 1 << (faces[face] - 1);
            if ((seen & bit) != 0 && repeat == null) {
                repeat = numbers.place();
            }
            seen |= bit;
        }
        if (repeat != null) {
            int missing = Integer.numberOfTrailingZeros(~seen) + 1;
            throw repeat.refusal("stacking.format.twice", height + 1, missing);
        }
        return Die.of(faces);
    }
}
