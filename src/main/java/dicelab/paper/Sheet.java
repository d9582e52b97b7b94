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
import org.jspecify.annotations.Nullable;

/** A 6 × 6 grid with six squares on it. Rows and columns count from 0. */
@Internal
public final class Sheet {
    public static final int SIDE = 6;

    private final List<Square> squares;
    private final boolean numbered;
    private final Shape shape;

    /** Kept, since every model in a search asks for it. Threads that race make equal ones. */
    private @Nullable Fold fold;

    public Sheet(List<Square> squares, boolean numbered) {
        shape = new Shape(squares);
        this.squares = numbered ? List.copyOf(squares) : shape.squares();
        this.numbered = numbered;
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

    /** The die starts on the first. Without numbers they are in the order in which they are read. */
    public List<Square> squares() {
        return squares;
    }

    /** Whether the squares hold 1 to 6, in their order; otherwise each holds 1. */
    public boolean numbered() {
        return numbered;
    }

    public Shape shape() {
        return shape;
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
        Fold known = fold;
        if (known == null) {
            known = new Fold(shape, squares.get(0));
            fold = known;
        }
        return known;
    }

    /** What the input has there: 0 where there is no square. */
    public int number(Square square) {
        int number = squares.indexOf(square) + 1;
        return numbered ? number : Math.min(number, 1);
    }

    public void write(NumberWriter out) throws IOException {
        out.table(SIDE, SIDE, (row, column) -> number(new Square(row, column)));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Sheet sheet && numbered == sheet.numbered && squares.equals(sheet.squares);
    }

    @Override
    public int hashCode() {
        return squares.hashCode();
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
