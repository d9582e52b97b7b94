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

    boolean isOpen() {
        return mistakes.stream().anyMatch(Mistake::isOpen);
    }
}
