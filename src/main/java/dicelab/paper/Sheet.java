package dicelab.paper;

import dicelab.Internal;
import dicelab.die.Fold;
import dicelab.die.Shape;
import dicelab.die.Square;
import dicelab.puzzle.NumberWriter;
import dicelab.text.Language;
import dicelab.text.Message;
import java.io.IOException;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * A 6 × 6 grid with six squares on it. Rows and columns count from 0.
 *
 * @param squares the die starts on the first. Without numbers they are kept as they are read
 * @param numbered whether they hold 1 to 6, in this order; otherwise each holds 1
 */
@Internal
public record Sheet(List<Square> squares, boolean numbered) {
    public static final int SIDE = 6;

    public Sheet {
        squares = numbered ? List.copyOf(squares) : new Shape(squares).squares();
    }

    /** A shape where it lies, with 1 on every square. */
    public static Sheet of(Shape shape) {
        return new Sheet(shape.squares(), false);
    }

    /** From a picture such as {@code .5/1234/.6} or {@code .#/####/.#}, which starts at the grid's corner. */
    public static Sheet of(String picture) {
        Shape shape = Shape.of(picture);
        if (picture.contains("#")) {
            return of(shape);
        }
        String digits = picture.replaceAll("[./]", "");
        return new Sheet(
                "123456"
                        .chars()
                        .mapToObj(n -> shape.squares().get(digits.indexOf(n)))
                        .toList(),
                true);
    }

    public Shape shape() {
        return new Shape(squares);
    }

    /** The whole grid, turned a quarter clockwise. */
    public Sheet turned() {
        return moved(square -> new Square(square.column(), SIDE - 1 - square.row()));
    }

    /** The whole grid, with east and west swapped. */
    public Sheet mirrored() {
        return moved(square -> new Square(square.row(), SIDE - 1 - square.column()));
    }

    public Fold fold() {
        return new Fold(shape(), squares.get(0));
    }

    /** What the input has there: 0 where there is no square. */
    public int number(Square square) {
        int number = squares.indexOf(square) + 1;
        return numbered ? number : Math.min(number, 1);
    }

    public void write(NumberWriter out) throws IOException {
        out.table(SIDE, SIDE, (row, column) -> number(new Square(row, column)));
    }

    /** What a sentence calls a square: by its number if it has one of its own, and otherwise by its place. */
    Message name(Square square) {
        return numbered
                ? Message.of("paper.steps.numbered", number(square))
                : Message.of("paper.steps.placed", square.row(), square.column());
    }

    /** The same, where there is room for no word. */
    String shortName(Square square) {
        return numbered ? Integer.toString(number(square)) : place(square);
    }

    /** For someone who cannot see it. */
    String describe(Language language) {
        String places = squares.stream()
                .map(square -> (numbered ? number(square) + " " : "") + place(square))
                .collect(Collectors.joining(", "));
        return Message.of("paper.steps.name.squares", places).in(language);
    }

    private Sheet moved(UnaryOperator<Square> move) {
        return new Sheet(squares.stream().map(move).toList(), numbered);
    }

    private static String place(Square square) {
        return "(" + square.row() + ", " + square.column() + ")";
    }
}
