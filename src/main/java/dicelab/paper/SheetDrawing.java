package dicelab.paper;

import dicelab.die.Direction;
import dicelab.die.Fold.Move;
import dicelab.die.Shape;
import dicelab.die.Square;
import dicelab.drawing.Mark;
import dicelab.drawing.Panel;
import dicelab.drawing.Tile;
import dicelab.text.Language;
import java.util.function.Function;

/** A sheet's squares at one step, in the smallest box around them. */
final class SheetDrawing {
    static final int WIDTH = 400;

    private static final int LARGEST_SQUARE = 96;
    private static final int ROOM_ACROSS = WIDTH - 46;
    private static final int ROOM_DOWN = Panel.HEIGHT - 80;
    private static final int SQUARE_ALONE = 64;
    private static final int SMALL_SQUARE = 34;

    private final Panel panel;
    private final PaperStep step;
    private final Shape shape;
    private final int size;
    private final int left;
    private final int top;

    /** As large as fits below the caption of a full panel, with room for the numbers of its rows and columns. */
    SheetDrawing(Panel panel, PaperStep step) {
        this(panel, step, fitted(step.fold().shape()), 32 + ROOM_ACROSS / 2, 70 + ROOM_DOWN / 2);
    }

    /** Centred on a point. */
    private SheetDrawing(Panel panel, PaperStep step, int size, int x, int y) {
        this.panel = panel;
        this.step = step;
        this.size = size;
        shape = step.fold().shape();
        left = x - size * shape.columns() / 2;
        top = y - size * shape.rows() / 2;
    }

    /** Without the grid, in a panel no larger than it needs. */
    static Panel alone(PaperStep step, String caption, Language language) {
        Shape shape = step.fold().shape();
        int above = caption.isEmpty() ? 0 : 36;
        int width = SQUARE_ALONE * shape.columns() + 24;
        int height = SQUARE_ALONE * shape.rows() + 12;
        Panel panel = new Panel(width, above + height, step.describe(language));
        panel.caption(caption);
        SheetDrawing drawing = new SheetDrawing(panel, step, SQUARE_ALONE, width / 2, above + height / 2);
        drawing.drawSquares();
        if (!caption.isEmpty()) {
            drawing.drawRoute();
        }
        return panel;
    }

    /** The squares alone, in a panel that fits any shape which lies flat. Its name does not tell their faces. */
    static Panel small(PaperStep step, Language language) {
        int width = Sheet.SIDE * SMALL_SQUARE + 4;
        int height = 3 * SMALL_SQUARE + 4;
        Panel panel = new Panel(width, height, step.sheet().describe(language));
        new SheetDrawing(panel, step, SMALL_SQUARE, width / 2, height / 2).drawSquares();
        return panel;
    }

    /** The squares on their grid, with the die's route so far. */
    void draw() {
        drawGrid();
        drawSquares();
        drawRoute();
    }

    /** The squares on their grid, as someone else sees them. */
    void draw(Function<Square, Tile> tiles) {
        drawGrid();
        drawSquares(tiles);
    }

    /** Points at the square that the next move comes to. */
    void announce(Move next) {
        ring("die next", next.square());
        arrow("latest", next);
    }

    private void drawSquares() {
        drawSquares(this::tile);
    }

    private void drawSquares(Function<Square, Tile> tiles) {
        for (Square square : shape.squares()) {
            tiles.apply(square).draw(panel, x(square), y(square), size);
        }
    }

    private void drawRoute() {
        if (step.made() > 0) {
            ring("die", step.move().square());
            step.moves().stream().filter(move -> !move.back()).forEach(move -> arrow("earlier", move));
            arrow("latest", step.move());
        }
    }

    /** A square has the colour and the letter of the face that touched it. Its own number stays the largest thing on it. */
    private Tile tile(Square square) {
        String number = step.sheet().numbered() ? step.sheet().shortName(square) : "";
        if (!step.hasVisited(square)) {
            return new Tile(number, "", 0, "", step.isLast() ? Mark.COVERED : Mark.NONE);
        }
        Tile face = Faces.tile(step.fold().face(square));
        Mark mark = step.squares(step.fold().face(square)).size() > 1 ? Mark.CHANGED : Mark.NONE;
        return number.isEmpty() ? face.marked(mark) : new Tile(number, "", face.tint(), face.value(), mark);
    }

    private void drawGrid() {
        Square corner = shape.corner();
        StringBuilder rules = new StringBuilder();
        for (int i = 0; i <= shape.columns(); i++) {
            rules.append("M" + (left + i * size) + " " + top + "v" + shape.rows() * size);
        }
        for (int i = 0; i <= shape.rows(); i++) {
            rules.append("M" + left + " " + (top + i * size) + "h" + shape.columns() * size);
        }
        panel.path("divider", rules.toString());
        for (int i = 0; i < shape.columns(); i++) {
            panel.text("faint", left + i * size + size / 2, top - 12, Integer.toString(corner.column() + i));
        }
        for (int i = 0; i < shape.rows(); i++) {
            panel.text("faint end", left - 13, top + i * size + size / 2 + 6, Integer.toString(corner.row() + i));
        }
    }

    /** Just outside the square, so that a collision's frame shows within it. */
    private void ring(String style, Square square) {
        panel.box(style, x(square) - 2, y(square) - 2, size + 4, size + 4);
    }

    /** On the edge that a roll crosses. A roll back runs beside the roll that it undoes, and none covers a letter. */
    private void arrow(String style, Move move) {
        Direction direction = move.direction();
        if (direction != null) {
            boolean overLetter = step.sheet().numbered() && direction.rowStep() != 0;
            int aside = (move.back() ? 1 : overLetter ? -1 : 0) * size * 2 / 7;
            int x = x(move.square()) + (1 - direction.columnStep()) * size / 2 + aside * Math.abs(direction.rowStep());
            int y = y(move.square()) + (1 - direction.rowStep()) * size / 2 + aside * Math.abs(direction.columnStep());
            panel.arrowhead(style, x, y, direction.columnStep(), direction.rowStep());
        }
    }

    private int x(Square square) {
        return left + (square.column() - shape.corner().column()) * size;
    }

    private int y(Square square) {
        return top + (square.row() - shape.corner().row()) * size;
    }

    private static int fitted(Shape shape) {
        return Math.min(LARGEST_SQUARE, Math.min(ROOM_ACROSS / shape.columns(), ROOM_DOWN / shape.rows()));
    }
}
