package dicelab.block;

import dicelab.die.Orientation;
import dicelab.die.Side;
import dicelab.drawing.Cube;
import dicelab.drawing.Figure;
import dicelab.drawing.Mark;
import dicelab.drawing.Net;
import dicelab.drawing.Panel;
import dicelab.drawing.Tile;
import dicelab.drawing.Words;
import dicelab.text.Language;
import dicelab.text.Message;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The picture of a step: the die, the block, and its sides unfolded with the sum so far.
 *
 * @param counted the terms up to this step
 */
record BlockFigure(BlockInput block, List<Term> counted, Language language) {
    static final int NARROW = 280;
    private static final int WIDE = 500;
    private static final int SIDE = 117;
    private static final int TOP = 42;

    /** Longer lines need the smaller type to fit beside the unfolded sides. */
    private static final int LONG_LINE = 11;

    /** With a wrong guess framed, if there is one. */
    Figure figure(@Nullable Face guess) {
        return Figure.of(die(guess), standing(), unfolded());
    }

    /** The net, and below it the die turned as at this step's places. */
    Panel die(@Nullable Face guess) {
        List<Face> shown = counted.isEmpty() ? List.of() : last().faces();
        Panel panel =
                new Panel(NARROW, Panel.HEIGHT, FaceTiles.netName(block, shown).in(language));
        panel.caption(words("caption.die"));
        Net.WIDE.draw(panel, 2, 46, 66, side -> {
            Face face = Face.on(side, Orientation.FIRST);
            Tile tile = FaceTiles.net(block, shown).apply(side);
            if (face == guess) {
                return tile.marked(Mark.CHANGED).noted(words("yours"));
            }
            // What the newest face rules out is left for the next step to tell.
            boolean hidden = !shown.contains(face) && shown.contains(face.opposite());
            if (hidden && block.size() == 1) {
                return tile.marked(Mark.COVERED).noted(Words.side(Side.BOTTOM).in(language));
            }
            return hidden && face.opposite() != last().newest()
                    ? tile.marked(Mark.COVERED).noted("↔ " + face.opposite())
                    : tile;
        });
        Cube.CORNER.draw(panel, 204, 300, 88, FaceTiles.only(block, shown.isEmpty() ? Face.ALL : shown, turned()));
        return panel;
    }

    Panel standing() {
        Panel panel = new Panel(NARROW, Panel.HEIGHT, words("name.block", block.size()));
        panel.caption(words("caption.block", block.size()));
        panel.path("table", "M102 200 279 259 178 361 1 302z");
        new BlockSides(block, counted, panel).standing(NARROW / 2, 208, 176);
        return panel;
    }

    Panel unfolded() {
        Panel panel = new Panel(WIDE, Panel.HEIGHT, unfoldedName());
        panel.caption(words("caption.unfolded"));
        new BlockSides(block, counted, panel).unfolded((WIDE - 3 * SIDE) / 2, TOP, SIDE);
        for (int i = 0; i < counted.size(); i++) {
            Term term = counted.get(i);
            int x = i % 2 == 0 ? 8 : (WIDE + SIDE) / 2 + 12;
            int y = TOP + (i < 2 ? 0 : 2 * SIDE + 12);
            panel.path("swatch t" + BlockSides.tint(term), "M" + x + " " + (y + 8) + "h18v18H" + x + "z");
            panel.text(
                    "start strong", x + 26, y + 24, words("shows", term.faces().size()));
            line(panel, "", x, y + 56, words("count", term.dice()));
            String times = block.size() == 1
                    ? words("times", term.sum())
                    : FaceTiles.product(block, term).in(language);
            line(panel, "", x, y + 86, times);
        }
        int x = (WIDE + SIDE) / 2 + 12;
        panel.text("start faint", x, TOP + 2 * SIDE + 60, words(counted.size() == block.steps() ? "total" : "so-far"));
        line(panel, " accent", x, TOP + 2 * SIDE + 94, words("plain", counted.isEmpty() ? 0 : last().total()));
        return panel;
    }

    /** The die as it was folded, or else as it lies at the block's nearest corner. */
    private Orientation turned() {
        if (counted.isEmpty()) {
            return Orientation.FIRST;
        }
        Set<Side> sides = block.size() == 1
                ? EnumSet.complementOf(EnumSet.of(Side.BOTTOM))
                : Set.of(Side.TOP, Side.SOUTH, Side.EAST);
        return FaceTiles.showing(BlockSolver.terms(block).get(block.steps() - 1).faces(), sides);
    }

    private static void line(Panel panel, String style, int x, int y, String words) {
        panel.text((words.length() > LONG_LINE ? "start" : "start sum") + style, x, y, words);
    }

    private String unfoldedName() {
        List<Message> terms = counted.stream()
                .map(term -> BlockTrace.say("name.term", term.dice(), term.sum()))
                .toList();
        return words("name.unfolded", block.size(), terms.isEmpty() ? BlockTrace.say("name.uncounted") : terms);
    }

    private Term last() {
        return counted.get(counted.size() - 1);
    }

    private String words(String key, Object... arguments) {
        return BlockTrace.say(key, arguments).in(language);
    }
}
