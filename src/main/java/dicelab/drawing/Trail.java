package dicelab.drawing;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The way a die came: a pale band behind the cells' values, with an arrowhead where it crosses into the next cell. */
final class Trail {

    private Trail() {}

    static void draw(Svg svg, List<Cell> cells, Window rows, Window columns) {
        StringBuilder band = new StringBuilder();
        StringBuilder arrowheads = new StringBuilder();
        Set<Cell> crossed = new HashSet<>();
        for (int i = cells.size() - 1; i > 0; i--) {
            Cell from = cells.get(i - 1);
            Cell to = cells.get(i);
            int right = to.column() - from.column();
            int down = to.row() - from.row();
            // Two neighbours' sums name the line between them. Only its latest crossing is shown.
            Cell line = new Cell(from.row() + to.row(), from.column() + to.column());
            if (Math.abs(right) + Math.abs(down) == 1 && crossed.add(line)) {
                int x = columns.offset(from.column()) + 50;
                int y = rows.offset(from.row()) + 50;
                band.append('M').append(x).append(' ').append(y);
                band.append(down == 0 ? 'h' : 'v').append((right + down) * Tile.SIZE);
                arrowheads.append(Panel.triangle(x + 44 * right, y + 44 * down, right, down, 8));
            }
        }
        if (!band.isEmpty()) {
            svg.path("trail", band.toString());
            svg.path("arrowhead accent", arrowheads.toString());
        }
    }
}
