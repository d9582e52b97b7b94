package dicelab.nets;

import static java.nio.charset.StandardCharsets.UTF_8;

import dicelab.Internal;
import dicelab.paper.Sheet;
import dicelab.puzzle.Example;
import dicelab.puzzle.Feature;
import dicelab.puzzle.Format;
import dicelab.puzzle.Puzzle;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Cube nets: for each of three shapes, does it fold into a cube? */
@Internal
public final class Nets implements Puzzle {
    static final String ID = "nets";

    @Override
    public String id() {
        return ID;
    }

    @Override
    public Format format() {
        return new NetsFormat();
    }

    @Override
    public Set<Feature> features() {
        return Set.of();
    }

    @Override
    public List<Example> examples() {
        return List.of(
                example("one-square", 7, "/.#/.####/....#", "/.#..#/.####", "/.##/..##/...##"),
                example("dead-ends", 4, "/..#/.###/..#/..#", "/.#/.###/..##", "/..#/.###/.#.#"),
                example("no-rule", 6, "//###/..###", "/.###/...##/...#", "//#####/#"));
    }

    private static Example example(String id, int step, String... pictures) {
        NetsInput input = new NetsInput(Stream.of(pictures).map(Sheet::of).toList());
        return new Example(id, new String(input.inputBytes(), UTF_8), step);
    }
}
