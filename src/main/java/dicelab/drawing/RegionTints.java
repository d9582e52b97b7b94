package dicelab.drawing;

import dicelab.die.Direction;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntBinaryOperator;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The regions in a window on a board: each tinted by its number, with a line around it, so that none rests on colour.
 *
 * @param ids names the region of each cell, by row and column
 */
record RegionTints(IntBinaryOperator ids, IntBinaryOperator values, Window rows, Window columns) {
    private static final int TINTS = 9;
    private static final int LARGEST_SHORT = 9_999;

    /** Each cell is a stroke as wide as it is long, which takes half the text of a square. */
    void drawTints(Svg svg) {
        Map<Integer, StringBuilder> strokes = new TreeMap<>();
        for (Cell cell : cells()) {
            int value = values.applyAsInt(cell.row(), cell.column());
            strokes.computeIfAbsent(value == 0 ? 0 : (value - 1) % TINTS + 1, tint -> new StringBuilder())
                    .append("M" + columns.offset(cell.column()) + " " + (rows.offset(cell.row()) + 50) + "h100");
        }
        strokes.forEach((tint, path) -> svg.path("region t" + tint, path.toString()));
    }

    void drawBorders(Svg svg) {
        svg.path("border", borders(Direction.EAST, any -> true) + borders(Direction.SOUTH, any -> true));
    }

    /** A heavy line around the region of this cell, left open where the region runs out of the window. */
    void drawOutline(Svg svg, Cell within) {
        svg.path(
                "scored",
                Stream.of(Direction.values())
                        .map(side -> borders(side, cell -> id(cell) == id(within)))
                        .collect(Collectors.joining()));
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

    /** The lines on one side of these cells where their region ends, each as long as it can be. */
    private String borders(Direction side, Predicate<Cell> chosen) {
        Direction along = side.rowStep() == 0 ? Direction.SOUTH : Direction.EAST;
        Predicate<Cell> bordered = cell ->
                rows.contains(cell.row()) && columns.contains(cell.column()) && chosen.test(cell) && ends(cell, side);
        StringBuilder lines = new StringBuilder();
        for (Cell cell : cells()) {
            if (bordered.test(cell) && !bordered.test(cell.toward(along.reverse()))) {
                long length = Stream.iterate(cell, bordered, each -> each.toward(along))
                        .count();
                lines.append('M').append(columns.offset(cell.column() + Math.max(0, side.columnStep())));
                lines.append(' ').append(rows.offset(cell.row() + Math.max(0, side.rowStep())));
                lines.append(along == Direction.SOUTH ? 'v' : 'h').append(length * Tile.SIZE);
            }
        }
        return lines.toString();
    }

    private boolean ends(Cell cell, Direction side) {
        Cell next = cell.toward(side);
        return !rows.isOnBoard(next.row()) || !columns.isOnBoard(next.column()) || id(next) != id(cell);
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
