package dicelab.rolling;

import dicelab.puzzle.Catalogue;
import dicelab.puzzle.Input;
import dicelab.puzzle.Mistake;
import java.util.List;

/** The known mistakes in rolling. */
final class RollingCatalogue implements Catalogue {
    static final RollingCatalogue INSTANCE = new RollingCatalogue();

    @Override
    public List<Mistake> mistakes() {
        return List.of();
    }

    @Override
    public List<Input> checkup() {
        return List.of();
    }
}
