package dicelab.paper;

import static dicelab.die.Direction.EAST;
import static dicelab.die.Direction.NORTH;
import static dicelab.die.Direction.SOUTH;
import static dicelab.die.Direction.WEST;

import dicelab.die.Direction;
import dicelab.die.Movement;
import dicelab.die.Shape;
import dicelab.die.Side;
import dicelab.die.Square;
import dicelab.paper.Walk.Search;
import dicelab.puzzle.Mistake;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * The ways of deciding wrongly whether a sheet is a net.
 *
 * @param nets every image of every net, as the puzzle's inputs have them
 */
record PaperMistakes<P extends PaperProgram<P>>(P right, List<Sheet> nets) {
    /** The 2 × 5 shapes that pass for nets with one program that knows the 3 × 4 boxes. */
    private static final List<Shape> WRONG_2X5 =
            Hexominoes.images(List.of(Shape.of("#####/#...."), Shape.of("#####/..#..")));

    private static final NetTest FIVE_FACES =
            new NetTest("paper.slip.five", true, (sheet, faces) -> NetTest.different(faces) >= 5);

    List<Mistake> all() {
        return List.of(
                right.mistake(
                        "box-3x4",
                        byShape("box", Trait.BOX_3X4::isIn),
                        byShape(
                                "box",
                                shape -> WRONG_2X5.contains(shape.at(0, 0))
                                        || Sheet.of(shape).fold().isNet()),
                        byShape("box", shape -> Trait.BOX_3X4.isIn(shape) || Trait.BOX_2X5.isIn(shape))),
                right.mistake(
                        "row-of-four",
                        byShape("line", Trait.ROW_OF_FOUR::isIn),
                        byShape("line", shape -> Trait.ROW_OF_FOUR.isIn(shape) || hasTwoLinesOfThree(shape))),
                right.mistake(
                        "face-by-position",
                        searching(Search.ROW_THEN_COLUMN).andThen(P::startOnFirstRead),
                        searching(Search.COLUMN_THEN_ROW).andThen(P::startOnFirstRead)),
                right.mistake(
                        "one-walk",
                        searching(Search.ONE_WALK).andThen(program -> program.start = PaperMistakes::anEnd),
                        searching(Search.ONE_WALK)),
                right.mistake("no-roll-back", Walk.ORDERS.stream(), (program, order) -> {
                    program.search = Search.NO_ROLL_BACK;
                    program.order = order;
                }),
                right.mistake(
                        "direction-skipped",
                        thatShow(List.of(going(EAST, NORTH, SOUTH), going(EAST, WEST, SOUTH), going(EAST, SOUTH)))),
                right.mistake("wrong-roll", wrongRolls()),
                right.mistake(
                        "edge-skipped",
                        within(square -> square.row() > 0 && square.column() > 0),
                        within(square -> square.row() < Sheet.SIDE - 1 && square.column() < Sheet.SIDE - 1)),
                new OpenMistake<P>(
                        right.mistake("orientation-missing", listing(turns -> withMirrors(turns.subList(0, 3)))),
                        MissingImages::any),
                new OpenMistake<P>(right.mistake("no-mirror-images", listing(turns -> turns)), MissingImages::mirrored),
                right.mistake(
                        "net-missing",
                        Hexominoes.NETS.stream()
                                .map(net -> lacking(Set.copyOf(Hexominoes.images(net))))
                                .toList()),
                right.mistake("five-faces", program -> program.test = FIVE_FACES),
                right.mistake("always-no", byShape("never", shape -> false)));
    }

    /** One direction turns the die as another does, or leaves a side as it was, reads one after writing it, or swaps two. */
    private List<Consumer<P>> wrongRolls() {
        List<Consumer<P>> forms = new ArrayList<>();
        for (Direction direction : List.of(WEST, EAST, SOUTH, NORTH)) {
            Movement real = Movement.right(direction);
            forms.add(rolling(direction, Movement.right(direction.reverse())));
            for (Side side : List.of(
                    Side.TOP,
                    direction.ahead(),
                    Side.BOTTOM,
                    direction.reverse().ahead())) {
                forms.add(rolling(direction, real.with(side, side)));
                forms.add(rolling(direction, real.with(side, side.opposite())));
            }
            for (Side side : List.of(Side.TOP, Side.EAST, Side.NORTH)) {
                Side other = side.opposite();
                forms.add(rolling(direction, real.with(side, real.source(other)).with(other, real.source(side))));
            }
        }
        for (Direction other : List.of(NORTH, SOUTH)) {
            forms.add(program -> program.movement =
                    direction -> Movement.right(direction == WEST ? other : direction == other ? WEST : direction));
        }
        return thatShow(forms);
    }

    /** Some are never seen. From the first square that is read, for one, no net needs a roll north. */
    private List<Consumer<P>> thatShow(List<Consumer<P>> forms) {
        return forms.stream()
                .filter(form -> nets.stream().anyMatch(net -> rejects(right.with(form), net)))
                .toList();
    }

    private boolean rejects(P program, Sheet sheet) {
        return !program.accepts(sheet, program.walk(sheet, new HashSet<>(), 0));
    }

    private Consumer<P> rolling(Direction wrong, Movement movement) {
        return program -> program.movement = direction -> direction == wrong ? movement : Movement.right(direction);
    }

    private Consumer<P> searching(Search search) {
        return program -> program.search = search;
    }

    private Consumer<P> going(Direction... directions) {
        return program -> program.order = List.of(directions);
    }

    private Consumer<P> within(Predicate<Square> bounds) {
        return program -> program.inBounds = bounds;
    }

    private Consumer<P> byShape(String slip, Predicate<Shape> accepts) {
        return program -> program.test = NetTest.ofShape("paper.slip." + slip, accepts);
    }

    /** From the four turns of a net, the images that the program's list has. */
    private Consumer<P> listing(UnaryOperator<List<Shape>> listed) {
        return lacking(MissingImages.allBut(listed));
    }

    private Consumer<P> lacking(Set<Shape> missing) {
        return program -> program.test = NetTest.lacking(missing);
    }

    private static List<Shape> withMirrors(List<Shape> shapes) {
        return shapes.stream()
                .flatMap(shape -> Stream.of(shape, shape.mirrored()))
                .toList();
    }

    private static boolean hasTwoLinesOfThree(Shape shape) {
        return shape.squares().stream()
                .anyMatch(square -> Stream.of(Direction.values())
                                .filter(direction -> Trait.beginsLine(shape, square, direction, 3))
                                .count()
                        > 1);
    }

    /** Where one walk has its best chance, so that this does as well as trying every start. */
    private static Square anEnd(Sheet sheet) {
        Shape shape = sheet.shape();
        return Collections.min(shape.squares(), Comparator.comparingLong(square -> Trait.neighbours(shape, square)));
    }
}
