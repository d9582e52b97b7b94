package dicelab.folding;

import static java.nio.charset.StandardCharsets.UTF_8;

import dicelab.Internal;
import dicelab.paper.Sheet;
import dicelab.puzzle.Example;
import dicelab.puzzle.Feature;
import dicelab.puzzle.Format;
import dicelab.puzzle.Puzzle;
import java.util.List;
import java.util.Set;

/** Folding a net: which number comes to lie opposite 1, if the six squares fold into a cube at all? */
@Internal
public final class Folding implements Puzzle {
    static final String ID = "folding";

    @Override
    public String id() {
        return ID;
    }

    @Override
    public Format format() {
        return new FoldingFormat();
    }

    @Override
    public Set<Feature> features() {
        return Set.of();
    }

    @Override
    public List<Example> examples() {
        return List.of(
                example("stairs", 4, "/.14/..26/...35"),
                example("collision", 7, "/.6..5/.3124"),
                example("corner", 4, "/.2/.415/....36"));
    }

    private static Example example(String id, int step, String picture) {
        return new Example(id, new String(new FoldingInput(Sheet.of(picture)).inputBytes(), UTF_8), step);
    }
}
