package dicelab.rolling;

import static dicelab.rolling.Habits.Part.MOVE;
import static dicelab.rolling.Habits.Part.PRINT;
import static dicelab.rolling.Habits.Part.TRADE;
import static dicelab.rolling.Habits.Part.TURN;

import dicelab.die.Side;
import dicelab.puzzle.Mistake;
import dicelab.puzzle.NamedMistake;
import java.util.List;
import java.util.function.Consumer;

/** The model of each known mistake in rolling: its id, then what each of its forms changes in a program's habits. */
final class RollingMistakes {
    static final List<Mistake> ALL = List.of(
            named("start-swapped", habits -> habits.alsoAtStart(die -> die.place(die.column(), die.row()))),
            named(
                    "one-face-table",
                    habits -> habits.turn = new FaceTable("4352", "4316", "2516", "6152", "4361", "4325"),
                    // This table calls the south face 2, which is no mistake and must not be pictured as one.
                    mirrored(Side.NORTH)
                            .andThen(habits ->
                                    habits.turn = new FaceTable("4325", "4361", "6152", "1652", "4316", "4352"))),
            named("turns-when-blocked", habits -> habits.evenWhenBlocked.add(TURN)),
            named("prints-when-blocked", habits -> habits.evenWhenBlocked.add(PRINT)),
            named("copies-when-blocked", habits -> habits.evenWhenBlocked.add(TRADE)),
            named("cell-not-cleared", habits -> habits.onNumber = Habits.TAKE),
            named("face-erased", habits -> habits.onZero = habits.onZero.andThen(die -> die.setValue(Side.BOTTOM, 0))),
            named("always-takes-cell", always(Habits.TAKE), always(Habits.TAKE_AND_CLEAR)),
            named("edge-off-by-one", habits -> habits.alsoAtStart(Machine::growBoard)),
            named("copies-before-turning", habits -> habits.order = new Habits.Part[] {MOVE, TRADE, TURN, PRINT}),
            // A mirrored program is right until its labels get printed, and then it prints other ones.
            named(
                    "faces-start-numbered",
                    RollingMistakes::numberFaces,
                    mirrored(Side.NORTH).andThen(RollingMistakes::numberFaces),
                    mirrored(Side.EAST).andThen(RollingMistakes::numberFaces),
                    mirrored(Side.NORTH).andThen(mirrored(Side.EAST)).andThen(RollingMistakes::numberFaces)),
            named("prints-bottom", habits -> habits.printed = Side.BOTTOM),
            new WrongRoll());

    private RollingMistakes() {}

    @SafeVarargs
    @SuppressWarnings("varargs")
    private static Mistake named(String id, Consumer<Habits>... forms) {
        return new NamedMistake<>(
                id,
                List.of(forms),
                RollingModel.FAULTLESS,
                (model, form) ->
                        new RollingModel(((RollingModel) model).habits().with(form)));
    }

    private static Consumer<Habits> always(Consumer<Machine> trade) {
        return habits -> {
            habits.onZero = trade;
            habits.onNumber = trade;
        };
    }

    private static Consumer<Habits> mirrored(Side side) {
        Movement mirror = Movement.mirror(side);
        return habits -> habits.alsoAtStart(die -> die.move(mirror));
    }

    private static void numberFaces(Habits habits) {
        habits.alsoAtStart(die -> {
            for (Side side : Side.values()) {
                die.setValue(side, die.label(side));
            }
        });
    }
}
