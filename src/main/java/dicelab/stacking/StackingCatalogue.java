package dicelab.stacking;

import dicelab.puzzle.Catalogue;

/** The known mistakes in stacking. */
final class StackingCatalogue implements Catalogue {
    static final StackingCatalogue INSTANCE = new StackingCatalogue();
}
