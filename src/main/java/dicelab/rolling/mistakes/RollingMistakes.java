package dicelab.rolling.mistakes;

import static dicelab.rolling.mistakes.RollingStudentProgram.Part.MOVE;
import static dicelab.rolling.mistakes.RollingStudentProgram.Part.PRINT;
import static dicelab.rolling.mistakes.RollingStudentProgram.Part.TRADE;
import static dicelab.rolling.mistakes.RollingStudentProgram.Part.TURN;
import static dicelab.rolling.mistakes.RollingStudentProgram.RIGHT;

import dicelab.die.Side;
import dicelab.puzzle.Mistake;
import java.util.List;
import java.util.function.Consumer;

/** The model of each known mistake in rolling: its id, then what each of its forms changes in a program. */
final class RollingMistakes {
    static final List<Mistake> ALL = List.of(
            RIGHT.mistake("start-swapped", program -> program.alsoAtStart(die -> die.place(die.column(), die.row()))),
            RIGHT.mistake(
                    "one-face-table",
                    program -> program.turn = new FaceTable("4352", "4316", "2516", "6152", "4361", "4325"),
                    // This table calls the south face 2, which is no mistake and must not be pictured as one.
                    mirrored(Side.NORTH)
                            .andThen(program ->
                                    program.turn = new FaceTable("4325", "4361", "6152", "1652", "4316", "4352"))),
            RIGHT.mistake("turns-when-blocked", program -> program.alsoWhenBlocked(TURN)),
            RIGHT.mistake("prints-when-blocked", program -> program.alsoWhenBlocked(PRINT)),
            RIGHT.mistake("copies-when-blocked", program -> program.alsoWhenBlocked(TRADE)),
            RIGHT.mistake("cell-not-cleared", program -> program.onNumber = RollingStudentProgram.TAKE),
            RIGHT.mistake(
                    "face-erased",
                    program -> program.onZero = program.onZero.andThen(die -> die.setValue(Side.BOTTOM, 0))),
            RIGHT.mistake(
                    "always-takes-cell",
                    always(RollingStudentProgram.TAKE),
                    always(RollingStudentProgram.TAKE_AND_CLEAR)),
            RIGHT.mistake("edge-off-by-one", program -> program.alsoAtStart(ProgramState::growBoard)),
            RIGHT.mistake(
                    "copies-before-turning",
                    program -> program.order = new RollingStudentProgram.Part[] {MOVE, TRADE, TURN, PRINT}),
            // A mirrored program is right until its labels get printed, and then it prints other ones.
            RIGHT.mistake(
                    "faces-start-numbered",
                    RollingMistakes::numberFaces,
                    mirrored(Side.NORTH).andThen(RollingMistakes::numberFaces),
                    mirrored(Side.EAST).andThen(RollingMistakes::numberFaces),
                    mirrored(Side.NORTH).andThen(mirrored(Side.EAST)).andThen(RollingMistakes::numberFaces)),
            RIGHT.mistake("prints-bottom", program -> program.printed = Side.BOTTOM),
            new WrongRoll());

    private RollingMistakes() {}

    private static Consumer<RollingStudentProgram> always(Consumer<ProgramState> trade) {
        return program -> {
            program.onZero = trade;
            program.onNumber = trade;
        };
    }

    private static Consumer<RollingStudentProgram> mirrored(Side side) {
        Movement mirror = Movement.mirror(side);
        return program -> program.alsoAtStart(die -> die.move(mirror));
    }

    private static void numberFaces(RollingStudentProgram program) {
        program.alsoAtStart(die -> {
            for (Side side : Side.values()) {
                die.setValue(side, die.label(side));
            }
        });
    }
}
