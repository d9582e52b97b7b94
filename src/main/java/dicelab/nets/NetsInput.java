package dicelab.nets;

import dicelab.paper.PaperInput;
import dicelab.paper.Sheet;
import dicelab.text.Message;
import java.util.List;

/** Three sheets without numbers, each of six joined squares. */
record NetsInput(List<Sheet> sheets) implements PaperInput {
    static final int GRIDS = 3;

    NetsInput {
        sheets = List.copyOf(sheets);
    }

    @Override
    public String puzzleId() {
        return Nets.ID;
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
