package dicelab.paper;

import dicelab.Internal;
import dicelab.die.Square;
import dicelab.input.Numbers;
import dicelab.input.Place;
import dicelab.input.Refusal;
import java.util.ArrayList;
import java.util.List;

/**
 * A grid as an input gives it, before any rule is checked.
 *
 * @param entries its numbers other than 0, in the order in which they are read
 * @param end where its last number stands
 */
@Internal
public record WrittenGrid(List<Entry> entries, Place end) {

    /** One number, where it lies on the grid, and where it stands in the text. */
    public record Entry(int number, Square square, Place place) {}

    /** Reads all of the grids at once, so that a missing row is told before what it does to the squares. */
    public static List<WrittenGrid> read(Numbers numbers, String puzzleId, int count, int largest) throws Refusal {
        numbers.records(puzzleId + ".format.rows", numbers.place(), count * Sheet.SIDE, Sheet.SIDE);
        List<WrittenGrid> grids = new ArrayList<>();
        while (grids.size() < count) {
            List<Entry> entries = new ArrayList<>();
            for (int i = 0; i < Sheet.SIDE * Sheet.SIDE; i++) {
                int number = numbers.next(puzzleId + ".format.cell", 0, largest);
                if (number > 0) {
                    entries.add(new Entry(number, new Square(i / Sheet.SIDE, i % Sheet.SIDE), numbers.place()));
                }
            }
            grids.add(new WrittenGrid(entries, numbers.place()));
        }
        return grids;
    }
}
