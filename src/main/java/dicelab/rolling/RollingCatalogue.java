package dicelab.rolling;

import dicelab.puzzle.Catalogue;

/** The known mistakes in rolling. */
final class RollingCatalogue implements Catalogue {
    static final RollingCatalogue INSTANCE = new RollingCatalogue();
}
