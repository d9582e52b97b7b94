package dicelab.diagnosis;

import dicelab.puzzle.Mistake;
import dicelab.puzzle.Model;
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
}
