package dicelab.block;

import dicelab.Internal;
import dicelab.drawing.Figure;
import dicelab.drawing.Net;
import dicelab.puzzle.Catalogue;
import dicelab.puzzle.Example;
import dicelab.puzzle.Feature;
import dicelab.puzzle.Format;
import dicelab.puzzle.Generator;
import dicelab.puzzle.Lesson;
import dicelab.puzzle.Puzzle;
import dicelab.text.Language;
import dicelab.text.Message;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** The block puzzle. */
@Internal
public final class Block implements Puzzle {
    static final String ID = "block";

    static final BlockInput OPPOSITE = BlockInput.of(4, 1, 7, 4, 6, 9, 2);
    static final BlockInput SINGLE = BlockInput.of(1, 8, 3, 20, 5, 3, 11);
    static final BlockInput LARGEST = BlockInput.of(BlockInput.LARGEST, 31, 12, 47, 25, 18, 40);

    @Override
    public String id() {
        return ID;
    }

    @Override
    public Format format() {
        return new BlockFormat();
    }

    @Override
    public Set<Feature> features() {
        return EnumSet.of(Feature.MISTAKES, Feature.GENERATOR, Feature.LESSON, Feature.PRACTICE, Feature.CODE);
    }

    @Override
    public Figure labelledNet(Language language) {
        return Figure.of(Net.WIDE.alone(Message.of("block.page.net.name").in(language), 340, 80, FaceTiles::letter));
    }

    @Override
    public List<Example> examples() {
        return List.of(OPPOSITE.example("opposite"), SINGLE.example("single"), LARGEST.example("largest"));
    }

    @Override
    public Catalogue catalogue() {
        return BlockCatalogue.INSTANCE;
    }

    @Override
    public Generator generator() {
        return new BlockGenerator();
    }

    @Override
    public Lesson lesson(Language language) {
        return BlockLesson.of(examples(), language);
    }
}
