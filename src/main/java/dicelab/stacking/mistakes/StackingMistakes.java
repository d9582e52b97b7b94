package dicelab.stacking.mistakes;

import static dicelab.stacking.mistakes.StackingStudentProgram.RIGHT;

import dicelab.puzzle.Mistake;
import dicelab.stacking.rules.Face;
import java.util.List;
import java.util.function.IntBinaryOperator;

/** The model of each known mistake in stacking: its id, then what each of its forms changes in a program. */
final class StackingMistakes {
    private static final Face[] FACES = Face.values();

    static final List<Mistake> ALL = List.of(
            RIGHT.mistake(
                    "opposite-by-index",
                    program -> program.top = (die, bottom) -> die.value(FACES[5 - bottom.ordinal()])),
            RIGHT.mistake("opposite-sums-to-seven", program -> program.top = (die, bottom) -> 7 - die.value(bottom)),
            RIGHT.mistake("always-six", program -> program.side = (bottom, top) -> 6),
            RIGHT.mistake("never-four", program -> {
                IntBinaryOperator side = program.side;
                program.side = (bottom, top) -> Math.max(5, side.applyAsInt(bottom, top));
            }),
            RIGHT.mistake(
                    "three-starts",
                    program -> program.starts = List.of(Face.A, Face.B, Face.C),
                    program -> program.starts = List.of(Face.D, Face.E, Face.F)),
            RIGHT.mistake(
                    "face-from-first-die",
                    program -> program.bottomFace =
                            (tower, die, value) -> tower.die(0).faceShowing(value)));

    private StackingMistakes() {}
}
