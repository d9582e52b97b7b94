package dicelab.block;

import dicelab.Internal;
import dicelab.drawing.Figure;
import dicelab.drawing.Net;
import dicelab.drawing.Panel;
import dicelab.puzzle.Example;
import dicelab.puzzle.Feature;
import dicelab.puzzle.Format;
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
        return EnumSet.of(Feature.PRACTICE);
    }

    @Override
    public Figure labelledNet(Language language) {
        Panel panel = new Panel(340, 248, Message.of("block.page.net.name").in(language));
        Net.WIDE.draw(panel, 10, 4, 80, FaceTiles::letter);
        return Figure.of(panel);
    }

    @Override
    public List<Example> examples() {
        return List.of(
                new Example("opposite", "4\n1 7 4 6 9 2\n", 3),
                new Example("single", "1\n8 3 20 5 3 11\n", 1),
                new Example("largest", "1000000\n31 12 47 25 18 40\n", 3));
    }
}
