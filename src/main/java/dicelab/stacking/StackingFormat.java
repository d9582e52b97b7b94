package dicelab.stacking;

import dicelab.input.Numbers;
import dicelab.input.Refusal;
import dicelab.puzzle.Format;
import dicelab.puzzle.Input;
import dicelab.text.Message;

/** Reads a tower. */
final class StackingFormat implements Format {
    @Override
    public Input read(Numbers numbers) throws Refusal {
        Die[] dice = new Die[numbers.next(1, Input.MAX_STEPS)];
        int[] faces = new int[Die.FACES];
        for (int i = 0; i < dice.length; i++) {
            int seen = 0;
            for (int face = 0; face < faces.length; face++) {
                faces[face] = numbers.next(1, Die.FACES);
                seen |= 1 << faces[face];
            }
            if (Integer.bitCount(seen) != Die.FACES) {
                throw numbers.refusal(Message.of("input.refusal.twice", numbers.line()));
            }
            dice[i] = Die.of(faces);
        }
        return new Tower(dice);
    }
}
