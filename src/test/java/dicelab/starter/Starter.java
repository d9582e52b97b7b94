package dicelab.starter;

import dicelab.puzzle.Example;
import dicelab.puzzle.Feature;
import dicelab.puzzle.Format;
import dicelab.puzzle.Puzzle;
import java.util.List;
import java.util.Set;

/** Wet paint: a die rolls about on a freshly painted floor. Does every face get painted? */
public final class Starter implements Puzzle {
    static final String ID = "starter";

    @Override
    public String id() {
        return ID;
    }

    @Override
    public Format format() {
        return new StarterFormat();
    }

    /** To offer one, add it here and override the method that it names. */
    @Override
    public Set<Feature> features() {
        return Set.of();
    }

    @Override
    public List<Example> examples() {
        return List.of(new Example("stairs", "5\n1 4 1 4 1\n", 3), new Example("straight", "6\n1 1 1 1 1 1\n", 4));
    }
}
