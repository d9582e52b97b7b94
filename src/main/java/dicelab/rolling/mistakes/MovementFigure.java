package dicelab.rolling.mistakes;

import dicelab.board.DieTiles;
import dicelab.die.Direction;
import dicelab.die.Orientation;
import dicelab.die.Side;
import dicelab.drawing.Figure;
import dicelab.drawing.Mark;
import dicelab.drawing.Net;
import dicelab.drawing.Panel;
import dicelab.drawing.Tile;
import dicelab.drawing.Words;
import dicelab.puzzle.Exhibit;
import dicelab.text.Language;
import dicelab.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** A wrong movement, shown on a die whose faces are numbered: before the roll, after a right one, and after this one. */
record MovementFigure(Direction direction, Movement movement) {
    private static final int WIDTH = 186;
    private static final int HEIGHT = 280;
    private static final int FACE = 56;

    /** Tells of each of these, and pictures the first. */
    static Exhibit exhibit(List<MovementFigure> figures) {
        Message sentence = figures.get(0).sentence();
        for (MovementFigure next : figures.subList(1, figures.size())) {
            sentence = Message.of("rolling.slip.movement.and", sentence, next.sentence());
        }
        return new Exhibit(sentence, figures.get(0)::draw);
    }

    private Message sentence() {
        Movement right = Movement.right(direction);
        List<Message> changes = new ArrayList<>();
        for (Side side : Side.values()) {
            if (movement.source(side) != right.source(side)) {
                changes.add(Message.of(
                        movement.source(side) == side ? "rolling.slip.movement.stays" : "rolling.slip.movement.takes",
                        Words.side(side),
                        Words.side(movement.source(side)),
                        Words.side(right.source(side))));
            }
        }
        return Message.of("rolling.slip.movement", Words.side(direction.ahead()), changes);
    }

    private Figure draw(Language language) {
        Movement right = Movement.right(direction);
        return Figure.of(
                net("before", Movement.STILL, Movement.STILL, language),
                net("right", right, movement, language),
                net("wrong", movement, right, language));
    }

    private Panel net(String which, Movement shown, Movement other, Language language) {
        String caption = Message.of("rolling.slip.movement." + which).in(language);

        Function<Side, Tile> tiles = side -> {
            int label = Orientation.FIRST.label(shown.source(side));
            Mark mark = shown.source(side) == other.source(side) ? Mark.NONE : Mark.CHANGED;
            return new Tile(Integer.toString(label), "", label, Words.side(side).in(language), mark);
        };
        Panel panel = new Panel(WIDTH, HEIGHT, DieTiles.describe(caption, tiles, language));
        panel.group(which, () -> {
            panel.text(shown.equals(other) ? "caption" : "caption alert", WIDTH / 2, 24, caption);
            Net.UPRIGHT.draw(panel, (WIDTH - 3 * FACE) / 2, 44, FACE, tiles);
        });
        return panel;
    }
}
