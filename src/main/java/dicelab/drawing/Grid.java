package dicelab.drawing;

import dicelab.Internal;
import dicelab.die.Direction;
import dicelab.die.Side;
import dicelab.text.Language;
import dicelab.text.Message;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A board seen from above, with its row and column numbers. Of a large board it shows the 7 × 7 cells around a focus,
 * and asks for no others. Say what is on it, then {@link #draw} it.
 */
public final class Grid {
    private static final int ROOM_FOR_ROW_NUMBERS = 44;
    private static final int ROOM_FOR_COLUMN_NUMBERS = 30;
    private static final int MARGIN = 16;
    private static final int ROOM_FOR_CELL_UNDER_DIE = 20;
    private static final int LARGEST_CELL = 104;

    private final IntBinaryOperator values;
    private final Cell focus;
    private final Window rows;
    private final Window columns;
    private @Nullable Function<Side, Tile> die;
    private @Nullable Language language;
    private @Nullable Direction blocked;
    private Cell blockedFrom;
    private @Nullable Direction heading;
    private @Nullable RegionTints regions;
    private @Nullable IntBinaryOperator points;
    private boolean outlined;
    private List<Cell> trail = List.of();
    private Collection<Cell> marked = List.of();

    /** A board whose {@code values} are found by row and column. The focus may be off the board. */
    public Grid(int rows, int columns, IntBinaryOperator values, Cell focus) {
        this.values = values;
        this.focus = focus;
        this.blockedFrom = focus;
        this.rows = Window.around(focus.row(), rows);
        this.columns = Window.around(focus.column(), columns);
    }

    /** Puts a die on the focus. One that is off the board is drawn just outside the nearest edge. */
    public Grid die(Function<Side, Tile> faces) {
        die = faces;
        return this;
    }

    /** The language of the line that says what the die covers. Without one, that line is in figures alone. */
    @Internal
    public Grid in(Language chosen) {
        language = chosen;
        return this;
    }

    /** Shows a path through these cells, oldest first. Cells that are not neighbours are not joined. */
    public Grid trail(List<Cell> cells) {
        trail = cells;
        return this;
    }

    /** Frames these cells. */
    public Grid marked(Collection<Cell> cells) {
        marked = cells;
        return this;
    }

    /** Bars the way out of the focus in this direction. */
    public Grid blocked(Direction direction) {
        return blocked(focus, direction);
    }

    /** Bars the way out of a cell that is in view. */
    @Internal
    public Grid blocked(Cell from, Direction direction) {
        blockedFrom = from;
        blocked = direction;
        return this;
    }

    /** Points from the die to where it will go next. */
    @Internal
    public Grid heading(Direction direction) {
        heading = direction;
        return this;
    }

    /** Tints and borders the regions. Cells with the same id, by row and column, are of one region. */
    @Internal
    public Grid regions(IntBinaryOperator ids) {
        regions = new RegionTints(ids, values, rows, columns);
        return this;
    }

    /** Writes in each of the {@link #regions} what it is worth. */
    @Internal
    public Grid points(IntBinaryOperator worth) {
        points = worth;
        return this;
    }

    /** Draws a heavy line around that one of the {@link #regions} which holds the focus. */
    @Internal
    public Grid outlined() {
        outlined = true;
        return this;
    }

    /** Whether every cell is in view. */
    public boolean isWhole() {
        return rows.count() == rows.total() && columns.count() == columns.total();
    }

    /** Draws the board as large as fits in the panel below {@code top}. */
    public void draw(Panel panel, int top) {
        Cell place = dieCell();
        int above = place.row() < 0 ? 1 : 0;
        int before = place.column() < 0 ? 1 : 0;
        int across = columns.count() + (columns.contains(place.column()) ? 0 : 1);
        int down = rows.count() + (rows.contains(place.row()) ? 0 : 1);
        int width = panel.width() - ROOM_FOR_ROW_NUMBERS - MARGIN;
        int height =
                panel.height() - top - ROOM_FOR_COLUMN_NUMBERS - MARGIN - (die == null ? 0 : ROOM_FOR_CELL_UNDER_DIE);
        int size = Math.min(LARGEST_CELL, Math.min(width / across, height / down));
        int left = ROOM_FOR_ROW_NUMBERS + (width - across * size) / 2;
        int upper = top + ROOM_FOR_COLUMN_NUMBERS + (height - down * size) / 2;
        int x = left + before * size;
        int y = upper + above * size;
        int gap = 4 + size / 7;
        for (int i = 0; i < columns.count(); i++) {
            number(panel, "", x + i * size + size / 2, upper - gap, columns.first() + i, focus.column());
        }
        for (int i = 0; i < rows.count(); i++) {
            number(panel, " end", left - gap, y + i * size + size / 2 + 6, rows.first() + i, focus.row());
        }
        Svg svg = panel.svg();
        svg.tag("g", regions == null ? "board" : "board tinted").place(x, y, size);
        svg.set("data-corner", rows.first() + " " + columns.first()).open();
        drawCells(svg);
        drawEdges(svg);
        drawDie(panel, place);
        svg.close("g");
        if (die != null && inView(focus)) {
            String style = marked.contains(focus) ? "under strong alert" : "under";
            panel.text(style, left + across * size / 2, upper + down * size + 30, cellUnderDie());
        }
    }

    /** In words below the board, since two numbers in one cell would not say which is whose. */
    private String cellUnderDie() {
        int value = values.applyAsInt(focus.row(), focus.column());
        return language == null
                ? "(" + focus.row() + ", " + focus.column() + ") = " + value
                : Message.of("drawing.words.under", value).in(language);
    }

    private static void number(Panel panel, String style, int x, int y, int number, int current) {
        panel.text((number == current ? "strong" : "faint") + style, x, y, Integer.toString(number));
    }

    private void drawCells(Svg svg) {
        svg.path("ground", "M0 0h" + columns.length() + "v" + rows.length() + "H0z");
        // An inner svg element clips its content, and unlike a clip path it needs no id.
        svg.tag("svg", "").set("width", columns.length()).set("height", rows.length());
        svg.open();
        svg.tag("g", "cells").open();
        if (regions == null) {
            svg.path("rule", rules());
        } else {
            regions.drawTints(svg);
            svg.path("rule", rules());
            regions.drawBorders(svg);
        }
        Trail.draw(svg, path(), rows, columns);
        for (int row = rows.first(); row < rows.end(); row++) {
            for (int column = columns.first(); column < columns.end(); column++) {
                if (!isCovered(new Cell(row, column))) {
                    int value = values.applyAsInt(row, column);
                    String style = value == 0 ? "zero" : "";
                    svg.text(style, columns.offset(column) + 50, rows.offset(row) + 66, Integer.toString(value));
                }
            }
        }
        if (regions != null && points != null) {
            regions.drawPoints(svg, points, this::isCovered);
        }
        if (regions != null && outlined) {
            regions.drawOutline(svg, focus);
        }
        for (Cell cell : marked) {
            if (inView(cell)) {
                svg.path("changed", "M" + (x(cell) + 4) + " " + (y(cell) + 4) + "h92v92h-92z");
            }
        }
        svg.close("g");
        svg.close("svg");
    }

    /** A die that has bounced is no longer at the barrier, so its trail goes there and back. */
    private List<Cell> path() {
        int last = trail.lastIndexOf(blockedFrom);
        if (blocked == null || blockedFrom.equals(focus) || last < 0) {
            return trail;
        }
        List<Cell> path = new ArrayList<>(trail);
        path.addAll(last + 1, List.of(blockedFrom.toward(blocked), blockedFrom));
        return path;
    }

    private String rules() {
        StringBuilder rules = new StringBuilder();
        for (int x = 0; x <= columns.length(); x += Tile.SIZE) {
            rules.append('M').append(x).append(" 0v").append(rows.length());
        }
        for (int y = 0; y <= rows.length(); y += Tile.SIZE) {
            rules.append("M0 ").append(y).append('h').append(columns.length());
        }
        return rules.toString();
    }

    /** A solid line where the board ends, and a dashed one where it goes on. */
    private void drawEdges(Svg svg) {
        edge(svg, rows.first() == 0, "M0 0h" + columns.length());
        edge(svg, columns.first() == 0, "M0 0v" + rows.length());
        edge(svg, rows.end() == rows.total(), "M0 " + rows.length() + "h" + columns.length());
        edge(svg, columns.end() == columns.total(), "M" + columns.length() + " 0v" + rows.length());
    }

    private static void edge(Svg svg, boolean ends, String line) {
        svg.path(ends ? "edge" : "onward", line);
    }

    private void drawDie(Panel panel, Cell place) {
        Svg svg = panel.svg();
        int x = x(place) + 50;
        int y = y(place) + 50;
        if (die != null) {
            Function<Side, Tile> faces = die;
            Cube.ABOVE.drawWhole(panel, x, y, 66, side -> bare(faces.apply(side)));
        }
        if (heading != null) {
            int right = heading.columnStep();
            int down = heading.rowStep();
            svg.path("next printed", Panel.triangle(x + 55 * right, y + 55 * down, right, down, 14));
        }
        if (blocked != null) {
            Cell from = blockedFrom.equals(focus) ? place : blockedFrom;
            svg.tag("g", "barrier");
            svg.place(x(from) + 50 + 50 * blocked.columnStep(), y(from) + 50 + 50 * blocked.rowStep(), Tile.SIZE);
            svg.open();
            svg.path("bar", blocked.rowStep() == 0 ? "M0-48v96" : "M-48 0h96");
            svg.tag("circle", "").set("r", 14).empty();
            svg.path("tick", "M-5-5 5 5M5-5-5 5");
            svg.close("g");
        }
    }

    /** On a board there is room for a value and no more, and the style sheet shows only the top's. */
    private static Tile bare(Tile tile) {
        return Tile.plain(tile.value(), tile.tint());
    }

    private Cell dieCell() {
        return die == null
                ? new Cell(rows.first(), columns.first())
                : new Cell(
                        Math.max(-1, Math.min(focus.row(), rows.total())),
                        Math.max(-1, Math.min(focus.column(), columns.total())));
    }

    private boolean isCovered(Cell cell) {
        return die != null && cell.equals(focus);
    }

    private boolean inView(Cell cell) {
        return rows.contains(cell.row()) && columns.contains(cell.column());
    }

    private int x(Cell cell) {
        return columns.offset(cell.column());
    }

    private int y(Cell cell) {
        return rows.offset(cell.row());
    }
}
