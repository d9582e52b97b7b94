package dicelab.rolling.mistakes;

import dicelab.die.Direction;
import dicelab.die.Movement;
import dicelab.die.Side;
import dicelab.puzzle.Mistake;
import dicelab.puzzle.Model;
import dicelab.puzzle.Printout;
import dicelab.puzzle.WorkLimit;
import java.util.List;
import java.util.Optional;

/** The mistakes in turning the die. Each has too many forms to list, so a search finds the one that fits. */
enum OpenTurn implements Mistake {
    WRONG_ROLL("wrong-roll"),
    ONE_FACE_TABLE("one-face-table"),
    WRONG_ROLLS("wrong-rolls");

    /** Rolling east moves two of the four faces and forgets the others. */
    private static final List<Turn> SEEN_ROLL = List.of(new Rolls(direction -> direction == Direction.EAST
            ? Movement.right(direction).with(Side.BOTTOM, Side.BOTTOM).with(Side.WEST, Side.WEST)
            : Movement.right(direction)));

    private static final List<Turn> SEEN_TABLES = List.of(
            FaceTable.of("4352", "4316", "2516", "6152", "4361", "4325"),
            FaceTable.of("4325", "4361", "6152", "1652", "4316", "4352"));

    /** Whole rolls that are missing or in the wrong place. Their mirror images print the same. */
    private static final List<Turn> SEEN_ROLLS = List.of(
            Rolls.like("EENN"),
            Rolls.like("ESWN"),
            Rolls.like("ENSW"),
            Rolls.like("EWEW"),
            Rolls.like("EWWE"),
            Rolls.like("EW--"),
            Rolls.like("--NS"));

    private final String id;

    OpenTurn(String id) {
        this.id = id;
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public List<Model> addTo(Model model) {
        return List.of(((RollingStudentProgram) model).with(copy -> copy.open = this));
    }

    @Override
    public List<Model> addSeenTo(Model model) {
        List<Turn> seen = switch (this) {
            case WRONG_ROLL -> SEEN_ROLL;
            case ONE_FACE_TABLE -> SEEN_TABLES;
            case WRONG_ROLLS -> SEEN_ROLLS;
        };
        return seen.stream()
                .<Model>map(((RollingStudentProgram) model)::turning)
                .toList();
    }

    @Override
    public List<Model> forms() {
        return addSeenTo(RollingStudentProgram.RIGHT);
    }

    @Override
    public boolean isOpen() {
        return true;
    }

    Optional<Model> fit(RollingStudentProgram program, List<Printout> printouts, WorkLimit limit) {
        return switch (this) {
            case WRONG_ROLL -> new MovementSearch(program, printouts, limit).inOneDirection();
            case ONE_FACE_TABLE -> new TableSearch(program, printouts, limit).find();
            case WRONG_ROLLS -> new MovementSearch(program, printouts, limit).inSeveralDirections();
        };
    }
}
