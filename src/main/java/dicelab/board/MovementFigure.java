package dicelab.board;

import dicelab.Internal;
import dicelab.die.Direction;
import dicelab.die.Movement;
import dicelab.die.Orientation;
import dicelab.die.Side;
import dicelab.drawing.Figure;
import dicelab.drawing.Mark;
import dicelab.drawing.Net;
import dicelab.drawing.Panel;
import dicelab.drawing.Tile;
import dicelab.drawing.Words;
import dicelab.text.Language;
import dicelab.text.Message;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/** A wrong movement, shown on a die whose faces are numbered: before the roll, after a right one, and after this one. */
@Internal
public record MovementFigure(Direction direction, Movement movement) {
    private static final int WIDTH = 186;
    private static final int HEIGHT = 280;
    private static final int FACE = 56;

    /** Those of a program's four movements that are not a real die's. */
    public static List<MovementFigure> wrongAmong(Function<Direction, Movement> movements) {
        return Arrays.stream(Direction.values())
                .map(direction -> new MovementFigure(direction, movements.apply(direction)))
                .filter(each -> each.movement.distance(Movement.right(each.direction)) > 0)
                .toList();
    }

    public Message sentence() {
        Movement right = Movement.right(direction);
        List<Message> changes = new ArrayList<>();
        for (Side side : Side.values()) {
            if (movement.source(side) != right.source(side)) {
                changes.add(Message.of(
                        movement.source(side) == side ? "board.slip.movement.stays" : "board.slip.movement.takes",
                        Words.side(side),
                        Words.side(movement.source(side)),
                        Words.side(right.source(side))));
            }
        }
        return Message.of("board.slip.movement", Words.direction(direction), changes);
    }

    public Figure draw(Language language) {
        Movement right = Movement.right(direction);
        return Figure.of(
                net("before", Movement.STILL, Movement.STILL, language),
                net("right", right, movement, language),
                net("wrong", movement, right, language));
    }

    private Panel net(String which, Movement shown, Movement other, Language language) {
        String caption = Message.of("board.slip.movement." + which).in(language);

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
