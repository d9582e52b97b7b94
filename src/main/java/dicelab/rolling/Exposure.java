package dicelab.rolling;

import dicelab.die.Side;

/**
 * How much of its hidden state a short route prints. Most short routes print little but 0: a value that is copied to a
 * cell shows only if the die comes back for it and then rolls it to the top.
 *
 * @param faces how many printed values are not 0
 * @param cells at how many steps a wrong value left in the cell would come to be printed
 * @param copies how many of those steps copy a value to the cell that then changes another face
 */
record Exposure(int faces, int cells, int copies) {

    /** In one pass, for a route of under 64 commands: each cell and face carries the steps it depends on, as bits. */
    static Exposure of(Route route) {
        byte[] cells = route.board().copyOfCells();
        long[] stepsByCell = new long[cells.length];
        long[] stepsByLabel = new long[Side.values().length + 1];
        long printed = 0;
        long copying = 0;
        int faces = 0;
        RollingDie die = new RollingDie(route);
        for (int step = 1; step <= route.steps(); step++) {
            if (die.roll(route.command(step))) {
                int cell = die.cell();
                int bottom = die.orientation().label(Side.BOTTOM);
                if (cells[cell] != 0 && cells[cell] != die.value(Side.BOTTOM)) {
                    copying |= stepsByCell[cell];
                }
                stepsByLabel[bottom] = stepsByCell[cell] | (cells[cell] == 0 ? stepsByLabel[bottom] : 0);
                stepsByCell[cell] = 1L << step;
                cells[cell] = die.trade(cells[cell]);
                printed |= stepsByLabel[die.orientation().label(Side.TOP)];
                faces += die.value(Side.TOP) == 0 ? 0 : 1;
            }
        }
        return new Exposure(faces, Long.bitCount(printed), Long.bitCount(printed & copying));
    }
}
