package dicelab.nets;

import dicelab.die.Shape;
import dicelab.paper.PaperInput;
import dicelab.paper.Sheet;
import dicelab.text.Message;
import java.util.List;
import java.util.stream.Stream;

/** Three sheets without numbers, each of six joined squares. */
record NetsInput(List<Sheet> sheets) implements PaperInput {
    static final int GRIDS = 3;

    /** The shape that the fewest programs take for a net, to stand where a grid is not needed. */
    static final Shape FILLER = Shape.of("###/###");

    NetsInput {
        sheets = List.copyOf(sheets);
    }

    /** Of shapes where they lie. */
    static NetsInput of(Shape... shapes) {
        return new NetsInput(Stream.of(shapes).map(Sheet::of).toList());
    }

    /** Of pictures that start at the grid's corner. */
    static NetsInput of(String... pictures) {
        return new NetsInput(Stream.of(pictures).map(Sheet::of).toList());
    }

    @Override
    public String puzzleId() {
        return Nets.ID;
    }

    /** A grid that only fills a place is simpler than any other. */
    @Override
    public int size() {
        return steps()
                + (int) sheets.stream()
                        .filter(sheet -> !sheet.shape().at(0, 0).equals(FILLER))
                        .count();
    }

    @Override
    public String answer(Sheet sheet) {
        return sheet.fold().isNet() ? "yes" : "no";
    }

    @Override
    public Message note() {
        return Message.of(
                "nets.steps.answer",
                sheets.stream().filter(sheet -> sheet.fold().isNet()).count());
    }
}
