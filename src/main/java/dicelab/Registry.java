package dicelab;

import dicelab.block.Block;
import dicelab.folding.Folding;
import dicelab.nets.Nets;
import dicelab.puzzle.Puzzles;
import dicelab.rolling.Rolling;
import dicelab.scoring.Scoring;
import dicelab.stacking.Stacking;
import java.util.List;

/** The list of puzzles, and the only place outside their packages that names them. */
public final class Registry {
    public static final Puzzles PUZZLES =
            new Puzzles(List.of(new Stacking(), new Rolling(), new Scoring(), new Block(), new Nets(), new Folding()));

    private Registry() {}
}
