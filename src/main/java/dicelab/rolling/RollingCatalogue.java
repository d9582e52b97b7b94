package dicelab.rolling;

import dicelab.puzzle.Catalogue;
import dicelab.puzzle.Input;
import dicelab.puzzle.Mistake;
import dicelab.puzzle.Model;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The known mistakes in rolling, and the routes that show them. */
final class RollingCatalogue implements Catalogue {
    static final RollingCatalogue INSTANCE = new RollingCatalogue();

    /** Found by changing cells and commands until every set of up to three mistakes printed something of its own. */
    private static final List<Input> CHECKUP = List.of(
            route(
                    List.of("5612", "2907", "8490"),
                    1,
                    2,
                    "411242332143411433311332242413211314213132441331422421112224"),
            route(
                    List.of("908", "012", "024", "053"),
                    2,
                    0,
                    "233341441131324211143114344322242113311323414314412441243321"));

    private static final int LONGEST_SMALL_ROUTE = 8;
    private static final int[][] SMALL_BOARDS = {{1, 1}, {1, 2}, {1, 3}, {2, 2}, {2, 3}};

    @Override
    public List<Mistake> mistakes() {
        return RollingMistakes.ALL;
    }

    @Override
    public Model faultless() {
        return RollingModel.FAULTLESS;
    }

    @Override
    public int mostAtOnce() {
        return 3;
    }

    @Override
    public List<Input> checkup() {
        return CHECKUP;
    }

    /** Every list of commands, shortest first, from every cell of a few small boards whose other cells all differ. */
    @Override
    public Stream<Input> smallInputs() {
        List<Route> starts = new ArrayList<>();
        for (int[] size : SMALL_BOARDS) {
            for (int start = 0; start < size[0] * size[1]; start++) {
                byte[] cells = new byte[size[0] * size[1]];
                for (int i = 0; i < cells.length; i++) {
                    cells[i] = (byte) (i == start ? 0 : Route.JUDGE_MAX_CELL - i);
                }
                starts.add(
                        new Route(new Board(size[0], size[1], cells), start / size[1], start % size[1], new byte[1]));
            }
        }
        return IntStream.rangeClosed(1, LONGEST_SMALL_ROUTE)
                .boxed()
                .flatMap(steps -> starts.stream().flatMap(start -> everyRoute(start, steps)));
    }

    private static Stream<Input> everyRoute(Route start, int steps) {
        return IntStream.range(0, 1 << (2 * steps)).mapToObj(code -> {
            byte[] commands = new byte[steps];
            for (int i = 0; i < steps; i++) {
                commands[i] = (byte) (1 + ((code >> (2 * i)) & 3));
            }
            return new Route(start.board(), start.startRow(), start.startColumn(), commands);
        });
    }

    private static Route route(List<String> rows, int startRow, int startColumn, String commands) {
        Board board = new Board(rows.size(), rows.get(0).length(), digits(String.join("", rows)));
        return new Route(board, startRow, startColumn, digits(commands));
    }

    private static byte[] digits(String text) {
        byte[] digits = new byte[text.length()];
        for (int i = 0; i < digits.length; i++) {
            digits[i] = (byte) (text.charAt(i) - '0');
        }
        return digits;
    }
}
