package dicelab.rolling.cases;

import dicelab.die.Direction;
import dicelab.die.Side;
import dicelab.rolling.rules.Cells;
import dicelab.rolling.rules.RollingDie;
import dicelab.rolling.rules.RollingSolver;
import dicelab.rolling.steps.RollingInput;

/**
 * How much of its hidden state a short route prints. Most short routes print little but 0: a value that is copied to a
 * cell shows only if the die comes back for it and then rolls it to the top.
 *
 * @param faces how many printed values are not 0
 * @param cells at how many steps a wrong value left in the cell would come to be printed
 * @param copies how many of those steps copy a value to the cell that then changes another face
 * @param ties how many of the former clear a cell that equals the bottom face, where the old value would change a face
 * @param copiedTo the cells that those copies go to, a bit for each
 */
record RouteCoverage(int faces, int cells, int copies, int ties, long copiedTo) {

    /** In one pass, for a route of under 64 commands and cells: each cell and face carries the steps it depends on, as bits. */
    static RouteCoverage of(RollingInput route) {
        byte[] cells = route.board().copyOfCells();
        Cells board = Cells.in(cells);
        long[] stepsByCell = new long[cells.length];
        long[] stepsByLabel = new long[Side.values().length + 1];
        long printed = 0;
        long copying = 0;
        long tying = 0;
        byte[] tieByCell = new byte[cells.length];
        long[] cellByStep = new long[route.steps() + 1];
        int faces = 0;
        RollingDie die = route.startingDie();
        for (int step = 1; step <= route.steps(); step++) {
            Direction command = route.command(step);
            int cell = die.cellToward(command);
            // What the cell, and the face that lands on it, hold before they trade.
            byte found = cells[cell];
            int held = die.value(command.ahead());
            if (RollingSolver.obey(command, die, board)) {
                int bottom = die.orientation().label(Side.BOTTOM);
                if (found != 0 && found != held) {
                    copying |= stepsByCell[cell];
                }
                if (tieByCell[cell] != 0 && tieByCell[cell] != held) {
                    tying |= stepsByCell[cell];
                }
                tieByCell[cell] = found == held ? found : 0;
                stepsByLabel[bottom] = stepsByCell[cell] | (found == 0 ? stepsByLabel[bottom] : 0);
                stepsByCell[cell] = 1L << step;
                cellByStep[step] = 1L << cell;
                printed |= stepsByLabel[die.orientation().label(Side.TOP)];
                faces += die.value(Side.TOP) == 0 ? 0 : 1;
            }
        }
        long copiedTo = 0;
        for (long rest = printed & copying; rest != 0; rest &= rest - 1) {
            copiedTo |= cellByStep[Long.numberOfTrailingZeros(rest)];
        }
        return new RouteCoverage(
                faces,
                Long.bitCount(printed),
                Long.bitCount(printed & copying),
                Long.bitCount(printed & tying),
                copiedTo);
    }

    boolean showsCopyTo(int cell) {
        return (copiedTo >> cell & 1) != 0;
    }
}
