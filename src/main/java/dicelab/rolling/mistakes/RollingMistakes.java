package dicelab.rolling.mistakes;

import static dicelab.rolling.mistakes.Edges.Outside.CRASHES;
import static dicelab.rolling.mistakes.Edges.Outside.WRAPS;
import static dicelab.rolling.mistakes.Edges.Outside.ZEROS;
import static dicelab.rolling.mistakes.Edges.UNTESTED;
import static dicelab.rolling.mistakes.RollingStudentProgram.Part.MOVE;
import static dicelab.rolling.mistakes.RollingStudentProgram.Part.PRINT;
import static dicelab.rolling.mistakes.RollingStudentProgram.Part.TRADE;
import static dicelab.rolling.mistakes.RollingStudentProgram.Part.TURN;
import static dicelab.rolling.mistakes.RollingStudentProgram.RIGHT;
import static dicelab.rolling.mistakes.Trade.Source.CELL;
import static dicelab.rolling.mistakes.Trade.Source.FACE;
import static dicelab.rolling.mistakes.Trade.Source.ZERO;

import dicelab.die.Direction;
import dicelab.die.Movement;
import dicelab.die.Side;
import dicelab.puzzle.Mistake;
import dicelab.rolling.mistakes.RollingStudentProgram.Part;
import dicelab.rolling.mistakes.RollingStudentProgram.Silence;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The known mistakes in rolling, place by place: each one's id, then what each of its forms changes in a program. */
final class RollingMistakes {
    private static final List<List<Mistake>> IN_THE_WALK = List.of(
            List.of(
                    start("start-swapped", Walk.Start.SWAPPED),
                    start("start-off-by-one", Walk.Start.ONE_LESS),
                    start("start-ignored", Walk.Start.CORNER)),
            List.of(RIGHT.mistake("prints-when-blocked", program -> program.walk = program.walk.printingWhenBlocked())),
            List.of(
                    blocked("position-not-restored", Walk.Blocked.MOVES),
                    blocked("stops-when-blocked", Walk.Blocked.STOPS)),
            List.of(
                    edges("edge-off-by-one", margins(1, ZEROS, "SE")),
                    edges("edge-off-on-one-side", margins(1, ZEROS, "S N W E")),
                    edges(
                            "edge-too-tight",
                            margins(-1, ZEROS, "NW SE NSEW N S E W NS EW"),
                            Stream.of(new Edges(-1, 1, 1, -1, ZEROS, false))),
                    edges("edge-sizes-swapped", Stream.of(new Edges(0, 0, 0, 0, ZEROS, true))),
                    edges("sizes-read-swapped", Stream.of(new Edges(0, 0, 0, 0, Edges.Outside.RESHAPED, true))),
                    edges(
                            "rolls-off-board",
                            margins(UNTESTED, WRAPS, "NW NSEW NS EW N W"),
                            margins(1, WRAPS, "NW NSEW N W"),
                            margins(UNTESTED, CRASHES, "NSEW NW SE NS EW N S E W"),
                            margins(UNTESTED, ZEROS, "NSEW SE S E"),
                            margins(1, ZEROS, "NSEW NW"))),
            List.of(RIGHT.mistake("wrong-direction", headings())),
            List.of(
                    RIGHT.mistake("zero-not-printed", program -> program.silence = Silence.ZERO_ON_TOP),
                    RIGHT.mistake(
                            "prints-in-one-branch",
                            program -> program.silence = Silence.ONTO_ZERO,
                            program -> program.silence = Silence.ONTO_NUMBER)));

    private static final List<List<Mistake>> IN_THE_VALUES = List.of(
            List.of(OpenTurn.values()),
            List.of(RIGHT.mistake("turns-when-blocked", program -> program.turnsWhenBlocked = true)),
            List.of(RIGHT.mistake("copies-when-blocked", program -> program.tradesWhenBlocked = true)),
            List.of(
                    RIGHT.mistake("cell-not-cleared", program -> program.onNumber = new Trade(CELL, CELL)),
                    RIGHT.mistake("cell-takes-face", program -> program.onNumber = new Trade(CELL, FACE))),
            List.of(
                    RIGHT.mistake("face-erased", program -> program.onZero = new Trade(ZERO, FACE)),
                    RIGHT.mistake("zero-cell-not-written", program -> program.onZero = new Trade(FACE, CELL)),
                    RIGHT.mistake("zero-read-as-text", program -> program.readsText = true),
                    RIGHT.mistake("always-takes-cell", program -> program.onZero = new Trade(CELL, ZERO), program -> {
                        program.onZero = new Trade(CELL, CELL);
                        program.onNumber = program.onZero;
                    })),
            List.of(RIGHT.mistake("board-transposed", program -> program.transposes = true)),
            List.of(
                    order("copies-before-turning", MOVE, TRADE, TURN, PRINT),
                    order("copies-with-cell-left", TURN, TRADE, MOVE, PRINT),
                    order("prints-before-turning", MOVE, PRINT, TURN, TRADE)),
            // A mirrored program is right until its labels get printed, and then it prints other ones.
            List.of(RIGHT.mistake(
                    "faces-start-numbered",
                    numbered(),
                    numbered(Side.NORTH),
                    numbered(Side.EAST),
                    numbered(Side.NORTH, Side.EAST))),
            List.of(
                    RIGHT.mistake("prints-bottom", program -> program.printed = Side.BOTTOM),
                    RIGHT.mistake(
                            "side-face-used",
                            sideFaces(
                                    side -> program -> program.printed = side,
                                    side -> program -> program.traded = side)),
                    RIGHT.mistake("only-zeros", program -> {
                        program.onNumber = new Trade(FACE, FACE);
                        program.printsZero = true;
                    })));

    static final List<List<Mistake>> PLACES =
            Stream.concat(IN_THE_WALK.stream(), IN_THE_VALUES.stream()).toList();
    static final List<Mistake> ALL = PLACES.stream().flatMap(List::stream).toList();

    /** No other mistake changes how many lines are printed. */
    static final Set<Mistake> OF_THE_WALK = set(IN_THE_WALK.stream().flatMap(List::stream));

    /** These change nothing until a command is blocked. */
    static final Set<Mistake> SHOWN_BY_A_BLOCK = named("turns-when-blocked", "copies-when-blocked");

    /** These change nothing until the die meets a 0. */
    static final Set<Mistake> SHOWN_BY_A_ZERO = named("face-erased", "zero-cell-not-written", "zero-read-as-text");

    private RollingMistakes() {}

    private static Mistake start(String id, Walk.Start start) {
        return RIGHT.mistake(id, program -> program.walk = program.walk.with(start));
    }

    private static Mistake blocked(String id, Walk.Blocked blocked) {
        return RIGHT.mistake(id, program -> program.walk = program.walk.with(blocked));
    }

    private static Mistake order(String id, Part... parts) {
        return RIGHT.mistake(id, program -> program.order = parts);
    }

    @SafeVarargs
    @SuppressWarnings("varargs")
    private static Mistake edges(String id, Stream<Edges>... forms) {
        return RIGHT.mistake(
                id,
                Stream.of(forms)
                        .flatMap(Function.identity())
                        .<Consumer<RollingStudentProgram>>map(
                                edges -> program -> program.walk = program.walk.with(edges))
                        .toList());
    }

    private static Stream<Edges> margins(int margin, Edges.Outside outside, String groupsOfSides) {
        return Stream.of(groupsOfSides.split(" ")).map(sides -> Edges.on(sides, margin, outside));
    }

    /** Every other order of the four directions, with faces that follow the command or else the move. */
    private static List<Consumer<RollingStudentProgram>> headings() {
        List<Consumer<RollingStudentProgram>> forms = new ArrayList<>();
        for (int code = 0; code < 1 << 8; code++) {
            int digits = code;
            List<Direction> headings = IntStream.of(6, 4, 2, 0)
                    .mapToObj(shift -> Direction.ofCommand(1 + (digits >> shift & 3)))
                    .toList();
            if (Set.copyOf(headings).size() == headings.size() && !headings.equals(RIGHT.walk.headings())) {
                Consumer<RollingStudentProgram> moves = program -> program.walk = program.walk.with(headings);
                forms.add(moves);
                // While opposite commands stay opposite, the two differ only as a die from its mirror image.
                if (headings.get(0).reverse() != headings.get(1)) {
                    forms.add(moves.andThen(program -> program.turnsAsItMoves = true));
                }
            }
        }
        return forms;
    }

    private static List<Consumer<RollingStudentProgram>> sideFaces(
            Function<Side, Consumer<RollingStudentProgram>> one,
            Function<Side, Consumer<RollingStudentProgram>> other) {
        List<Side> sides = List.of(Side.NORTH, Side.SOUTH, Side.EAST, Side.WEST);
        return Stream.concat(sides.stream().map(one), sides.stream().map(other)).toList();
    }

    private static Consumer<RollingStudentProgram> numbered(Side... mirrored) {
        List<Movement> mirrors = Stream.of(mirrored).map(Movement::mirror).toList();
        return program -> program.setUp = die -> {
            mirrors.forEach(die::move);
            for (Side side : Side.values()) {
                die.setValue(side, die.label(side));
            }
        };
    }

    private static Set<Mistake> named(String... ids) {
        return set(ALL.stream().filter(mistake -> List.of(ids).contains(mistake.id())));
    }

    private static Set<Mistake> set(Stream<Mistake> mistakes) {
        Set<Mistake> set = Collections.newSetFromMap(new IdentityHashMap<>());
        mistakes.forEach(set::add);
        return set;
    }
}
