package dicelab.rolling.mistakes;

import dicelab.Internal;
import dicelab.board.Board;
import dicelab.puzzle.Catalogue;
import dicelab.puzzle.DbgReader;
import dicelab.puzzle.Input;
import dicelab.puzzle.Isolation;
import dicelab.puzzle.ListedCatalogue;
import dicelab.puzzle.Matcher;
import dicelab.puzzle.Model;
import dicelab.puzzle.Printout;
import dicelab.rolling.mistakes.RollingStudentProgram.Part;
import dicelab.rolling.steps.RollingInput;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The known mistakes in rolling, and the routes that show them. */
@Internal
public final class RollingCatalogue extends ListedCatalogue {

    /** Found by changing cells and commands until every set of up to three mistakes printed something of its own. */
    private static final List<Input> CHECKUP = List.of(
            RollingInput.of(
                    List.of("5612", "2907", "8490"),
                    1,
                    2,
                    "411242332143411433311332242413211314213132441331422421112224"),
            RollingInput.of(
                    List.of("908", "012", "024", "053"),
                    2,
                    0,
                    "233341441131324211143114344322242113311323414314412441243321"));

    private static final int LONGEST_SMALL_ROUTE = 9;
    private static final int LONGEST_FROM_EVERY_START = 5;
    private static final int[][] SMALL_BOARDS = {{1, 1}, {1, 2}, {1, 3}, {2, 2}, {2, 3}};

    public static final Catalogue INSTANCE = new RollingCatalogue();

    private RollingCatalogue() {
        super(RollingStudentProgram.RIGHT, RollingMistakes.PLACES, CHECKUP);
    }

    @Override
    public Matcher matcher(List<Printout> printouts) {
        return new RollingMatcher(printouts);
    }

    @Override
    public List<Isolation> isolations() {
        return List.of(Opening.values());
    }

    @Override
    public Optional<DbgReader> dbgReader() {
        return Optional.of(new RollingDbg());
    }

    /** One trades just before it leaves a cell. The other differs only if a blocked command does two things. */
    @Override
    public List<Model> otherStyles() {
        return Stream.<Consumer<RollingStudentProgram>>of(
                        program -> program.order = new Part[] {Part.TRADE, Part.MOVE, Part.TURN, Part.PRINT},
                        program -> program.swapsWhenBlocked = true)
                .<Model>map(RollingStudentProgram.RIGHT::with)
                .toList();
    }

    @Override
    public int mostAtOnce() {
        return 3;
    }

    /**
     * Every list of commands, shortest first, from every cell of a few small boards whose other cells all differ. The
     * long lists are so many that they start only from a corner of the largest.
     */
    @Override
    public Stream<Input> smallInputs() {
        List<RollingInput> starts = Stream.of(SMALL_BOARDS)
                .flatMap(size -> IntStream.range(0, size[0] * size[1]).mapToObj(cell -> start(size, cell)))
                .toList();
        List<RollingInput> corner = List.of(start(SMALL_BOARDS[SMALL_BOARDS.length - 1], 0));
        // Not flatMap, which would make every route of a length before an iterator got the first.
        return IntStream.rangeClosed(1, LONGEST_SMALL_ROUTE)
                .mapToObj(steps -> everyRoute(steps <= LONGEST_FROM_EVERY_START ? starts : corner, steps))
                .reduce(Stream.empty(), Stream::concat);
    }

    private static RollingInput start(int[] size, int start) {
        byte[] cells = new byte[size[0] * size[1]];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = (byte) (i == start ? 0 : RollingInput.JUDGE_MAX_CELL - i);
        }
        return new RollingInput(new Board(size[0], size[1], cells), start / size[1], start % size[1], new byte[1]);
    }

    private static Stream<Input> everyRoute(List<RollingInput> starts, int steps) {
        return IntStream.range(0, starts.size() << (2 * steps)).mapToObj(code -> {
            RollingInput start = starts.get(code >> (2 * steps));
            byte[] commands = new byte[steps];
            for (int i = 0; i < steps; i++) {
                commands[i] = (byte) (1 + ((code >> (2 * i)) & 3));
            }
            return new RollingInput(start.board(), start.startRow(), start.startColumn(), commands);
        });
    }
}
