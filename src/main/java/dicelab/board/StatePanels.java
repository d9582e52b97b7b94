package dicelab.board;

import dicelab.Internal;
import dicelab.die.Side;
import dicelab.drawing.Cell;
import dicelab.drawing.Grid;
import dicelab.drawing.Net;
import dicelab.drawing.Panel;
import dicelab.drawing.Tile;
import dicelab.text.Language;
import dicelab.text.Message;
import java.util.function.Function;

/**
 * The board and the net of one of two programs that stand side by side.
 *
 * @param whose {@code right} or {@code wrong}, which colours the caption and the marks
 */
@Internal
public record StatePanels(String whose, Language language) {
    private static final int BOARD_WIDTH = 300;
    private static final int NET_WIDTH = 230;
    private static final int FACE = 66;
    private static final int LEFT = (NET_WIDTH - 3 * FACE) / 2;

    public Panel board(Message caption, Grid grid, Cell here) {
        String place = Message.of("board.slip.at", here.row(), here.column()).in(language);
        Panel panel = new Panel(BOARD_WIDTH, Panel.HEIGHT, caption.in(language) + ": " + place);
        panel.group(whose, () -> {
            panel.text("caption alert", BOARD_WIDTH / 2 + 14, 24, caption.in(language));
            grid.in(language).draw(panel, 32);
        });
        return panel;
    }

    public Panel net(Message caption, Function<Side, Tile> faces) {
        Panel panel = new Panel(NET_WIDTH, Panel.HEIGHT, DieTiles.describe(caption.in(language), faces, language));
        panel.group(whose, () -> {
            panel.text("caption alert", NET_WIDTH / 2, 24, caption.in(language));
            Net.UPRIGHT.draw(panel, LEFT, 42, FACE, DieTiles.withSideNames(faces, language));
        });
        return panel;
    }

    /** Puts a named value under a net. */
    public void slab(Panel net, Message name, String value, boolean differs) {
        net.group(
                whose,
                () -> net.group(differs ? "slab differs" : "slab", () -> {
                    net.box("", LEFT, 320, 3 * FACE, 40);
                    net.text("faint start", LEFT + 10, 346, name.in(language));
                    net.text("figures end", NET_WIDTH - LEFT - 12, 350, value);
                }));
    }

    public void foot(Panel net, Message words, boolean differs) {
        net.group(whose, () -> net.text(differs ? "caption alert" : "faint", NET_WIDTH / 2, 388, words.in(language)));
    }
}
