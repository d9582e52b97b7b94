package dicelab.folding;

import dicelab.die.Fold;
import dicelab.die.Side;
import dicelab.paper.PaperInput;
import dicelab.paper.Sheet;
import dicelab.text.Message;
import java.util.List;

/** One numbered sheet, whose squares may lie apart. */
record FoldingInput(Sheet sheet) implements PaperInput {

    @Override
    public String puzzleId() {
        return Folding.ID;
    }

    @Override
    public List<Sheet> sheets() {
        return List.of(sheet);
    }

    /** The die starts on 1, so the square opposite is the one that its top face comes to touch. */
    @Override
    public String answer(Sheet numbered) {
        Fold fold = numbered.fold();
        return Integer.toString(
                fold.isNet() ? numbered.number(fold.squares(Side.TOP).get(0)) : 0);
    }

    @Override
    public Message note() {
        return Message.of("folding.steps.answer." + sheet.fold().outcome());
    }
}
