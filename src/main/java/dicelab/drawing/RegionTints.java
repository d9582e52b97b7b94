package dicelab.drawing;

import dicelab.die.Direction;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntBinaryOperator;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * The regions in a window on a board: each tinted by its number, with a line around it, so that none rests on colour.
 *
 * @param ids names the region of each cell, by row and column
 */
record RegionTints(IntBinaryOperator ids, IntBinaryOperator values, Window rows, Window columns) {
    private static final int TINTS = 9;
    private static final int LARGEST_SHORT = 9_999;

    void drawTints(Svg svg) {
        Map<Integer, StringBuilder> squares = new TreeMap<>();
        for (Cell cell : cells()) {
            int value = values.applyAsInt(cell.row(), cell.column());
            squares.computeIfAbsent(value == 0 ? 0 : (value - 1) % TINTS + 1, tint -> new StringBuilder())
                    .append(corner(cell, 0, 0))
                    .append("h100v100h-100z");
        }
        squares.forEach((tint, path) -> svg.path("region t" + tint, path.toString()));
    }

    void drawBorders(Svg svg) {
        StringBuilder lines = new StringBuilder();
        for (Cell cell : cells()) {
            lines.append(border(cell, Direction.EAST)).append(border(cell, Direction.SOUTH));
        }
        svg.path("border", lines.toString());
    }

    /** A heavy line around the region of this cell, left open where the region runs out of the window. */
    void drawOutline(Svg svg, Cell within) {
        StringBuilder lines = new StringBuilder();
        for (Cell cell : cells()) {
            for (Direction side : Direction.values()) {
                lines.append(id(cell) == id(within) ? border(cell, side) : "");
            }
        }
        svg.path("scored", lines.toString());
    }

    /** Once for each region, in the first of its cells that is in view and not {@code covered}. */
    void drawPoints(Svg svg, IntBinaryOperator points, Predicate<Cell> covered) {
        Set<Integer> told = new HashSet<>();
        svg.tag("g", "points").open();
        for (Cell cell : cells()) {
            if (!covered.test(cell) && told.add(id(cell))) {
                int worth = points.applyAsInt(cell.row(), cell.column());
                // A long number fits its cell only in small type, and without a sign.
                String style = worth > LARGEST_SHORT ? "long" : "";
                String words = (worth > LARGEST_SHORT ? "" : "+") + worth;
                svg.text(style, columns.offset(cell.column()) + 94, rows.offset(cell.row()) + 93, words);
            }
        }
        svg.close("g");
    }

    /** The line on one side of a cell, or nothing if its region goes on there. */
    private String border(Cell cell, Direction side) {
        Cell next = cell.toward(side);
        if (rows.isOnBoard(next.row()) && columns.isOnBoard(next.column()) && id(next) == id(cell)) {
            return "";
        }
        return corner(cell, Math.max(0, side.rowStep()), Math.max(0, side.columnStep()))
                + (side.rowStep() == 0 ? "v100" : "h100");
    }

    private String corner(Cell cell, int down, int right) {
        return "M" + columns.offset(cell.column() + right) + " " + rows.offset(cell.row() + down);
    }

    private int id(Cell cell) {
        return ids.applyAsInt(cell.row(), cell.column());
    }

    private List<Cell> cells() {
        return IntStream.range(0, rows.count() * columns.count())
                .mapToObj(i -> new Cell(rows.first() + i / columns.count(), columns.first() + i % columns.count()))
                .toList();
    }
}
