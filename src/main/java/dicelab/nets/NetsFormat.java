package dicelab.nets;

import dicelab.die.Fold;
import dicelab.die.Square;
import dicelab.input.Numbers;
import dicelab.input.Refusal;
import dicelab.paper.PaperFormat;
import dicelab.paper.Sheet;
import dicelab.paper.WrittenGrid;
import dicelab.paper.WrittenGrid.Entry;
import dicelab.puzzle.Input;
import java.util.ArrayList;
import java.util.List;

/** Reads three grids of 0s and 1s. The statement promises that each has six 1s, and that they are not apart. */
final class NetsFormat extends PaperFormat {

    @Override
    public Input read(Numbers numbers) throws Refusal {
        List<Sheet> sheets = new ArrayList<>();
        for (WrittenGrid grid : WrittenGrid.read(numbers, Nets.ID, NetsInput.GRIDS, 1)) {
            sheets.add(checked(grid, sheets.size() + 1));
        }
        return new NetsInput(sheets);
    }

    /** The output is words, so numbers after the input are never it. */
    @Override
    public boolean couldBeOutput(Input input, int first, int count) {
        return false;
    }

    @Override
    protected void checkUnnumbered(int line) {}

    private static Sheet checked(WrittenGrid grid, int number) throws Refusal {
        List<Entry> entries = grid.entries();
        if (entries.size() < Fold.SQUARES) {
            throw grid.end().refusal("nets.format.few", number, entries.size());
        }
        if (entries.size() > Fold.SQUARES) {
            throw entries.get(Fold.SQUARES).place().refusal("nets.format.many", number, entries.size());
        }
        Sheet sheet = new Sheet(entries.stream().map(Entry::square).toList(), false);
        List<Square> apart = sheet.fold().apart();
        if (!apart.isEmpty()) {
            throw entries.get(sheet.squares().indexOf(apart.get(0))).place().refusal("nets.format.apart", number);
        }
        return sheet;
    }
}
