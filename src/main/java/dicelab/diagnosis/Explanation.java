package dicelab.diagnosis;

import dicelab.Internal;
import dicelab.puzzle.Exhibit;
import dicelab.puzzle.Input;
import dicelab.puzzle.Mistake;
import dicelab.puzzle.Model;
import dicelab.puzzle.Puzzle;
import dicelab.puzzle.Slip;
import java.util.List;

/** Some mistakes, and a model with just those that prints what the program printed. */
public record Explanation(List<Mistake> mistakes, Model model) {

    /** In alphabetical order, which no change to the catalogue's own order can disturb. */
    List<String> ids() {
        return mistakes.stream().map(Mistake::id).sorted().toList();
    }

    /** Whether one of its mistakes took a form that was found to suit the output. */
    boolean isOpen() {
        return model.fittedBits() > 0;
    }

    /** Its ids, if the program that they alone stand for goes wrong on this input as the model does. Otherwise none. */
    @Internal
    public List<String> idsThatRepeat(Puzzle puzzle, Input input, Slip slip) {
        boolean repeats = puzzle.catalogue()
                .model(ids())
                .filter(named -> named.tokens(input).equals(model.tokens(input)))
                .filter(named -> named.openForm()
                        .map(Exhibit::sentence)
                        .equals(model.openForm().map(Exhibit::sentence)))
                .filter(named -> MistakeExample.lookAlike(named.slip(input), slip))
                .isPresent();
        return repeats ? ids() : List.of();
    }
}
