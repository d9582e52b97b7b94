package dicelab.folding;

import dicelab.die.Fold;
import dicelab.die.Square;
import dicelab.input.Numbers;
import dicelab.input.Refusal;
import dicelab.paper.PaperFormat;
import dicelab.paper.Sheet;
import dicelab.paper.WrittenGrid;
import dicelab.paper.WrittenGrid.Entry;
import dicelab.puzzle.Input;
import dicelab.text.Message;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Reads one grid with 1 to 6 once each. The statement does not rule out squares that lie apart, so nor does this. */
final class FoldingFormat extends PaperFormat {

    @Override
    public Input read(Numbers numbers) throws Refusal {
        WrittenGrid grid =
                WrittenGrid.read(numbers, Folding.ID, 1, Fold.SQUARES).get(0);
        SortedMap<Integer, Square> squares = new TreeMap<>();
        for (Entry entry : grid.entries()) {
            if (squares.put(entry.number(), entry.square()) != null) {
                throw entry.place().refusal("folding.format.repeated");
            }
        }
        List<Integer> missing = IntStream.rangeClosed(1, Fold.SQUARES)
                .filter(number -> !squares.containsKey(number))
                .boxed()
                .toList();
        if (!missing.isEmpty()) {
            throw grid.end().refusal("folding.format.missing", missing);
        }
        return new FoldingInput(new Sheet(List.copyOf(squares.values()), true));
    }

    @Override
    public boolean couldBeOutput(Input input, int first, int count) {
        return count == 1 && first <= Fold.SQUARES;
    }

    @Override
    protected void checkUnnumbered(int line) throws Refusal {
        throw new Refusal(Message.of("folding.format.unnumbered", line), Message.of("folding.format.cell.mend"));
    }
}
