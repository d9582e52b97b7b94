package dicelab.stacking;

import dicelab.puzzle.Catalogue;
import dicelab.puzzle.Input;
import dicelab.puzzle.Mistake;
import java.util.List;

/** The known mistakes in stacking. */
final class StackingCatalogue implements Catalogue {
    static final StackingCatalogue INSTANCE = new StackingCatalogue();

    @Override
    public List<Mistake> mistakes() {
        return List.of();
    }

    @Override
    public List<Input> checkup() {
        return List.of();
    }
}
