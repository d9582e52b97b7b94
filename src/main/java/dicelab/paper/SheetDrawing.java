package dicelab.paper;

import dicelab.die.Direction;
import dicelab.die.Fold.Move;
import dicelab.die.Shape;
import dicelab.die.Square;
import dicelab.drawing.Mark;
import dicelab.drawing.Panel;
import dicelab.drawing.Tile;

/** The box around a sheet's squares, as large as fits below a panel's caption, with its row and column numbers. */
final class SheetDrawing {
    static final int WIDTH = 420;

    private static final int LARGEST_SQUARE = 96;
    private static final int ROOM_ACROSS = WIDTH - 48;
    private static final int ROOM_DOWN = Panel.HEIGHT - 76;
    private static final int TOP = 68;

    private final Panel panel;
    private final PaperStep step;
    private final Shape shape;
    private final int size;
    private final int left;
    private final int top;

    SheetDrawing(Panel panel, PaperStep step) {
        this.panel = panel;
        this.step = step;
        shape = step.fold().shape();
        size = Math.min(LARGEST_SQUARE, Math.min(ROOM_ACROSS / shape.columns(), ROOM_DOWN / shape.rows()));
        left = 34 + (ROOM_ACROSS - size * shape.columns()) / 2;
        top = TOP + (ROOM_DOWN - size * shape.rows()) / 2;
    }

    /** The squares as the step leaves them, with the die's route so far. */
    void draw() {
        drawGrid();
        for (Square square : shape.squares()) {
            tile(step, square).draw(panel, x(square), y(square), size);
        }
        if (step.made() > 0) {
            ring("die", step.move().square());
        }
        for (int i = 0; i < step.made(); i++) {
            Move move = step.moves().get(i);
            if (i == step.made() - 1 || !move.back()) {
                arrow(i == step.made() - 1 ? "latest" : "earlier", move);
            }
        }
    }

    /** Points at the square that the next move comes to. */
    void announce(Move next) {
        ring("die next", next.square());
        arrow("latest", next);
    }

    /** A square has the colour and the letter of the face that touched it. Its own number stays the largest thing on it. */
    static Tile tile(PaperStep step, Square square) {
        String number = step.sheet().numbered() ? step.sheet().shortName(square) : "";
        if (!step.hasVisited(square)) {
            return new Tile(number, "", 0, "", step.isLast() ? Mark.COVERED : Mark.NONE);
        }
        Tile face = Faces.tile(step.fold().face(square));
        Mark mark = step.squares(step.fold().face(square)).size() > 1 ? Mark.CHANGED : Mark.NONE;
        return number.isEmpty() ? face.marked(mark) : new Tile(number, face.value(), face.tint(), "", mark);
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
            panel.text("faint", left + i * size + size / 2, top - 10, Integer.toString(corner.column() + i));
        }
        for (int i = 0; i < shape.rows(); i++) {
            panel.text("faint end", left - 12, top + i * size + size / 2 + 6, Integer.toString(corner.row() + i));
        }
    }

    private void ring(String style, Square square) {
        int inset = size / 9;
        panel.box(style, x(square) + inset, y(square) + inset, size - 2 * inset, size - 2 * inset);
    }

    /** On the edge that a roll crosses. */
    private void arrow(String style, Move move) {
        Direction direction = move.direction();
        if (direction != null) {
            int x = x(move.square()) + (1 - direction.columnStep()) * size / 2;
            int y = y(move.square()) + (1 - direction.rowStep()) * size / 2;
            panel.arrowhead(style, x, y, direction.columnStep(), direction.rowStep());
        }
    }

    private int x(Square square) {
        return left + (square.column() - shape.corner().column()) * size;
    }

    private int y(Square square) {
        return top + (square.row() - shape.corner().row()) * size;
    }
}
