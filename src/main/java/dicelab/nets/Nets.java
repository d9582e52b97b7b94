package dicelab.nets;

import dicelab.Internal;
import dicelab.die.Shape;
import dicelab.paper.Hexominoes;
import dicelab.paper.PaperInput;
import dicelab.paper.PaperLesson;
import dicelab.paper.PaperPuzzle;
import dicelab.paper.Sheet;
import dicelab.puzzle.Catalogue;
import dicelab.puzzle.Example;
import dicelab.puzzle.Format;
import dicelab.puzzle.Generator;
import dicelab.puzzle.Lesson;
import dicelab.text.Language;
import java.util.List;
import java.util.Map;

/** Cube nets: for each of three shapes, does it fold into a cube? */
@Internal
public final class Nets implements PaperPuzzle {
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
    public List<Example> examples() {
        return List.of(
                example("one-square", 12, "/.#/.####/....#", "/.#..#/.####", "/.##/..##/...##"),
                example("dead-ends", 4, "/..#/.###/..#/..#", "/.#/.###/..##", "/..#/.###/.#.#"),
                example("no-rule", 6, "//###/..###", "/.###/...##/...#", "//#####/#"));
    }

    @Override
    public Catalogue catalogue() {
        return NetsMistakes.CATALOGUE;
    }

    @Override
    public Generator generator() {
        return new NetsGenerator();
    }

    @Override
    public int grids() {
        return NetsInput.GRIDS;
    }

    @Override
    public boolean isNumbered() {
        return false;
    }

    @Override
    public PaperInput input(List<Sheet> sheets) {
        return new NetsInput(sheets);
    }

    @Override
    public Lesson lesson(Language language) {
        PaperLesson lesson = new PaperLesson(this, language);
        int all = Hexominoes.images(Hexominoes.ALL).size();
        int nets = Hexominoes.images(Hexominoes.NETS).size();
        List<Sheet> images =
                Shape.of("##/.###/.#").images().stream().map(Sheet::of).toList();
        return lesson.with("turns", Map.of("images", lesson.folded(images), "netImages", nets, "allImages", all));
    }

    private Example example(String id, int step, String... pictures) {
        return Example.of(id, NetsInput.of(pictures), step);
    }
}
