package dicelab.stacking.mistakes;

import dicelab.puzzle.Mistake;
import dicelab.puzzle.NamedMistake;
import dicelab.stacking.rules.Face;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntBinaryOperator;

/** The model of each known mistake in stacking: its id, then what each of its forms changes in a program's habits. */
final class StackingMistakes {
    private static final Face[] FACES = Face.values();

    static final List<Mistake> ALL = List.of(
            named(
                    "opposite-by-index",
                    program -> program.top = (die, bottom) -> die.value(FACES[5 - bottom.ordinal()])),
            named("opposite-sums-to-seven", program -> program.top = (die, bottom) -> 7 - die.value(bottom)),
            named("always-six", program -> program.side = (bottom, top) -> 6),
            named("never-four", program -> {
                IntBinaryOperator side = program.side;
                program.side = (bottom, top) -> Math.max(5, side.applyAsInt(bottom, top));
            }),
            named(
                    "three-starts",
                    program -> program.starts = List.of(Face.A, Face.B, Face.C),
                    program -> program.starts = List.of(Face.D, Face.E, Face.F)),
            named(
                    "face-from-first-die",
                    program -> program.bottomFace =
                            (tower, die, value) -> tower.die(0).faceShowing(value)));

    private StackingMistakes() {}

    @SafeVarargs
    @SuppressWarnings("varargs")
    private static Mistake named(String id, Consumer<StackingStudentProgram>... forms) {
        return new NamedMistake<>(
                id,
                List.of(forms),
                StackingModel.FAULTLESS,
                (model, form) ->
                        new StackingModel(((StackingModel) model).program().with(form)));
    }
}
