package dicelab.die;

import dicelab.Internal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Some squares, joined or not, and where they lie. A shape is written row by row, as in {@code .#../####/.#..}.
 *
 * @param squares at least one; they are kept in the order in which they are read
 */
@Internal
public record Shape(List<Square> squares) {
    /** The flattest first, and of those, the ones that fill their first rows. */
    private static final Comparator<Shape> ORDER =
            Comparator.comparingInt(Shape::rows).thenComparing(Shape::toString);

    public Shape {
        squares = squares.stream().distinct().sorted().toList();
    }

    /** Reads what {@link #toString} writes. Anything but a dot is a square. */
    public static Shape of(String picture) {
        List<Square> squares = new ArrayList<>();
        String[] rows = picture.split("/", -1);
        for (int row = 0; row < rows.length; row++) {
            for (int column = 0; column < rows[row].length(); column++) {
                if (rows[row].charAt(column) != '.') {
                    squares.add(new Square(row, column));
                }
            }
        }
        return new Shape(squares);
    }

    /** Every shape of so many joined squares, each in one of its {@link #images}. It grows them a square at a time. */
    public static List<Shape> all(int size) {
        if (size == 1) {
            return List.of(of("#"));
        }
        return all(size - 1).stream()
                .flatMap(Shape::grown)
                .map(shape -> shape.images().get(0))
                .distinct()
                .sorted(ORDER)
                .toList();
    }

    public boolean contains(Square square) {
        return squares.contains(square);
    }

    /** The north-west corner of the smallest box around it. */
    public Square corner() {
        int column = squares.stream().mapToInt(Square::column).min().orElseThrow();
        return new Square(squares.get(0).row(), column);
    }

    /** The height of that box. */
    public int rows() {
        return squares.get(squares.size() - 1).row() - corner().row() + 1;
    }

    /** The width of that box. */
    public int columns() {
        return squares.stream().mapToInt(Square::column).max().orElseThrow() - corner().column() + 1;
    }

    /** The same shape with its {@link #corner} here. */
    public Shape at(int row, int column) {
        Square from = corner();
        return map(square -> new Square(square.row() - from.row() + row, square.column() - from.column() + column));
    }

    /** Itself, and then each quarter turn, with the corner at row 0 and column 0. */
    public List<Shape> turns() {
        return Stream.iterate(
                        at(0, 0),
                        shape -> shape.map(square -> new Square(square.column(), -square.row()))
                                .at(0, 0))
                .limit(4)
                .toList();
    }

    /** With east and west swapped, and the corner at row 0 and column 0. */
    public Shape mirrored() {
        return map(square -> new Square(square.row(), -square.column())).at(0, 0);
    }

    /** Its different turns and mirror images, at most eight, each with its corner at row 0 and column 0. */
    public List<Shape> images() {
        return turns().stream()
                .flatMap(shape -> Stream.of(shape, shape.mirrored()))
                .distinct()
                .sorted(ORDER)
                .toList();
    }

    /** The picture of its box. */
    @Override
    public String toString() {
        Shape placed = at(0, 0);
        return IntStream.range(0, rows())
                .mapToObj(row -> IntStream.range(0, columns())
                        .mapToObj(column -> placed.contains(new Square(row, column)) ? "#" : ".")
                        .collect(Collectors.joining()))
                .collect(Collectors.joining("/"));
    }

    private Shape map(UnaryOperator<Square> move) {
        return new Shape(squares.stream().map(move).toList());
    }

    private Stream<Shape> grown() {
        return squares.stream()
                .flatMap(square -> Stream.of(Direction.values()).map(square::toward))
                .filter(square -> !contains(square))
                .map(square -> new Shape(
                        Stream.concat(squares.stream(), Stream.of(square)).toList()));
    }
}
