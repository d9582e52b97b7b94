package dicelab.block;

import dicelab.die.Side;
import dicelab.drawing.Cube;
import dicelab.drawing.Panel;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Draws the five sides of a block, square by square. A square is tinted and numbered once its die has been counted. A
 * large block is drawn with two rows at each end, and dots for all those between.
 */
final class BlockSides {
    static final int MOST_ROWS = 5;
    private static final int MOST_ROWS_NUMBERED_FLAT = 4;

    /** By the number of faces that a die shows. None is the tint of a face. */
    private static final Map<Integer, Integer> TINTS = Map.of(1, 2, 2, 3, 3, 6, 5, 6);

    /** Squares are drawn 10 units wide, and scaled. */
    private static final int SQUARE = 10;

    private static final List<View> UNFOLDED = List.of(
            new View(Side.TOP, Side.EAST, Side.SOUTH, 1, 1),
            new View(Side.SOUTH, Side.EAST, Side.BOTTOM, 1, 2),
            new View(Side.NORTH, Side.EAST, Side.TOP, 1, 0),
            new View(Side.EAST, Side.BOTTOM, Side.SOUTH, 2, 1),
            new View(Side.WEST, Side.TOP, Side.SOUTH, 0, 1));

    private final BlockInput block;
    private final List<Term> counted;
    private final Panel panel;
    private final int rows;

    /** One side as it lies on the page: the sides beyond its right and lower edges, and its place when unfolded. */
    private record View(Side side, Side right, Side below, int column, int row) {}

    BlockSides(BlockInput block, List<Term> counted, Panel panel) {
        this.block = block;
        this.counted = counted;
        this.panel = panel;
        rows = Math.min(block.size(), MOST_ROWS);
    }

    static int tint(Term term) {
        return TINTS.getOrDefault(term.faces().size(), 0);
    }

    /** The block itself, about a point. */
    void standing(int x, int y, int size) {
        Cube.CORNER.drawSides(panel, x, y, size, side -> {
            boolean east = side == Side.EAST;
            Side below = side == Side.TOP ? Side.SOUTH : Side.BOTTOM;
            draw(new View(side, east ? Side.NORTH : Side.EAST, below, 0, 0), 0, 0, 100, true);
            if (side != Side.TOP) {
                panel.path(east ? "shade deep" : "shade", "M0 0h100v100H0z");
            }
        });
    }

    /** The top, with the four sides lifted around it. */
    void unfolded(int x, int y, int size) {
        for (View view : UNFOLDED) {
            draw(view, x + view.column * size, y + view.row * size, size, rows <= MOST_ROWS_NUMBERED_FLAT);
        }
    }

    private void draw(View view, int x, int y, int size, boolean numbered) {
        int width = rows * SQUARE;
        panel.group("squares", x, y, 100 * size / width, () -> {
            Map<Integer, StringBuilder> outlines = new LinkedHashMap<>();
            StringBuilder dots = new StringBuilder();
            List<Runnable> numbers = new ArrayList<>();
            for (int square = 0; square < rows * rows; square++) {
                int column = square % rows;
                int row = square / rows;
                int left = column * SQUARE;
                int top = row * SQUARE;
                Set<Side> sides = sidesOfDie(view, column, row);
                Optional<Term> term = counted.stream()
                        .filter(each -> each.faces().size() == sides.size())
                        .findFirst();
                outlines.computeIfAbsent(term.map(BlockSides::tint).orElse(0), tint -> new StringBuilder())
                        .append("M" + left + " " + top + "h10v10H" + left + "z");
                if (isGap(column) != isGap(row)) {
                    dots.append(
                            isGap(column)
                                    ? "M" + (left + 3) + " " + (top + 5) + "h5"
                                    : "M" + (left + 5) + " " + (top + 3) + "v5");
                } else if (numbered && !isGap(row) && term.isPresent()) {
                    Face face = Face.on(view.side, FaceTiles.showing(term.get().faces(), sides));
                    numbers.add(() -> panel.text("", left + 5, top + 7, "" + block.value(face)));
                }
            }
            outlines.forEach((tint, outline) -> panel.path("t" + tint, outline.toString()));
            if (!dots.isEmpty()) {
                panel.path("dots", dots.toString());
            }
            panel.path("rim", "M0 0H" + width + "V" + width + "H0z");
            numbers.forEach(Runnable::run);
        });
    }

    /** Every side of the block on which the die behind this square is seen. */
    private Set<Side> sidesOfDie(View view, int column, int row) {
        Set<Side> sides = EnumSet.of(view.side);
        if (rows == 1) {
            sides.addAll(List.of(Side.values()));
        }
        if (column == 0 || column == rows - 1) {
            sides.add(column == 0 ? view.right.opposite() : view.right);
        }
        if (row == 0 || row == rows - 1) {
            sides.add(row == 0 ? view.below.opposite() : view.below);
        }
        sides.remove(Side.BOTTOM);
        return sides;
    }

    private boolean isGap(int row) {
        return block.size() > rows && row == rows / 2;
    }
}
