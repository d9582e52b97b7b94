package dicelab.stacking.mistakes;

import dicelab.die.Orientation;
import dicelab.die.Side;
import dicelab.drawing.Figure;
import dicelab.drawing.Mark;
import dicelab.drawing.Net;
import dicelab.drawing.Panel;
import dicelab.drawing.Tile;
import dicelab.drawing.Words;
import dicelab.stacking.mistakes.StackingStudentProgram.Placing;
import dicelab.stacking.rules.Die;
import dicelab.stacking.rules.Face;
import dicelab.stacking.steps.FaceTiles;
import dicelab.stacking.steps.StackingInput;
import dicelab.text.Language;
import dicelab.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The six totals and one die, of a right program and of another, with what differs marked. */
final class ClimbPanels {
    /** In place of the total of a start that a program does not try. */
    static final int UNTRIED = -1;

    private static final int STARTS_WIDTH = 190;
    private static final int NET_WIDTH = 340;
    private static final int HEIGHT = 340;
    private static final int ROW = 47;

    private final StackingInput tower;
    private final Face start;
    private final int[] rightTotals;
    private final int[] wrongTotals;
    private final String captions;
    private final boolean hidesOthers;

    /**
     * Keeps the arrays.
     *
     * @param captions the start of the keys that replace those of {@code stacking.slip.}, where they exist
     * @param hidesOthers whether only this start's total is shown
     */
    ClimbPanels(
            StackingInput tower,
            Face start,
            int[] rightTotals,
            int[] wrongTotals,
            String captions,
            boolean hidesOthers) {
        this.tower = tower;
        this.start = start;
        this.rightTotals = rightTotals;
        this.wrongTotals = wrongTotals;
        this.captions = captions;
        this.hidesOthers = hidesOthers;
    }

    /** The first way in which two placings differ, as a clause. */
    static Message difference(Placing right, Placing wrong) {
        if (wrong.bottom() != right.bottom()) {
            return Message.of("stacking.slip.bottom", wrong.bottom(), right.bottom());
        }
        return wrong.top() != right.top()
                ? Message.of("stacking.slip.top", wrong.top(), right.top())
                : Message.of("stacking.slip.side", wrong.side(), right.side());
    }

    Figure totals(Language language) {
        return Figure.of(starts(true, language), starts(false, language));
    }

    /** {@code wrong} is null where the other program never places this die. */
    Figure dice(int step, Placing right, @Nullable Placing wrong, Language language) {
        Figure figure = Figure.of(
                starts(true, language),
                net(true, step, right, wrong == null ? right : wrong, language),
                starts(false, language));
        return wrong == null ? figure : figure.with(net(false, step, wrong, right, language));
    }

    private Panel starts(boolean isRight, Language language) {
        int[] totals = isRight ? rightTotals : wrongTotals;
        String caption = message(isRight ? "totals.right" : "totals.wrong").in(language);
        List<String> texts = new ArrayList<>();
        List<String> named = new ArrayList<>();
        for (Face face : Climb.FACES) {
            int total = totals[face.ordinal()];
            String text = total == UNTRIED
                    ? message("skipped").in(language)
                    : Message.of("stacking.slip.total", total).in(language);
            texts.add(hidesOthers && face != start ? "?" : text);
            named.add(face + " " + texts.get(face.ordinal()));
        }
        Panel panel = new Panel(STARTS_WIDTH, HEIGHT, caption + ": " + String.join(", ", named));
        panel.text("caption " + colour(isRight), STARTS_WIDTH / 2, 24, caption);
        for (Face face : Climb.FACES) {
            int y = 46 + face.ordinal() * ROW;
            if (face == start) {
                panel.box("current", 8, y, STARTS_WIDTH - 16, ROW - 3);
            }
            Tile letter = Tile.plain(face.name(), face.label());
            panel.group("large", () -> letter.draw(panel, 18, y + 5, 34));
            boolean differs =
                    rightTotals[face.ordinal()] != wrongTotals[face.ordinal()] && !(hidesOthers && face != start);
            panel.text(
                    differs ? "strong start " + colour(isRight) : "faint start", 64, y + 29, texts.get(face.ordinal()));
        }
        return panel;
    }

    private Panel net(boolean isRight, int step, Placing shown, Placing other, Language language) {
        String caption = message(isRight ? "die.right" : "die.wrong", step).in(language);
        String lies = message("lies", shown.bottom(), shown.top(), shown.side()).in(language);
        Panel panel = new Panel(NET_WIDTH, HEIGHT, caption + ": " + lies);
        panel.text("caption " + colour(isRight), NET_WIDTH / 2, 24, caption);
        Die die = tower.die(step - 1);
        Function<Side, Tile> tiles = side -> {
            Face face = FaceTiles.faceOn(side, Orientation.FIRST);
            int value = die.value(face);
            String role = role(value, shown, language);
            Mark mark = role.isEmpty() || role.equals(role(value, other, language)) ? Mark.NONE : Mark.CHANGED;
            return new Tile(Integer.toString(value), face.name(), face.label(), role, mark);
        };
        panel.group(isRight ? "right" : "wrong", () -> Net.WIDE.draw(panel, 14, 50, 78, tiles));
        panel.text("faint", NET_WIDTH / 2, 318, lies);
        return panel;
    }

    private static String role(int value, Placing placing, Language language) {
        if (value == placing.side()) {
            return Message.of("stacking.steps.chosen").in(language);
        }
        if (value == placing.bottom() || value == placing.top()) {
            return Words.side(value == placing.top() ? Side.TOP : Side.BOTTOM).in(language);
        }
        return "";
    }

    private static String colour(boolean isRight) {
        return isRight ? "good" : "alert";
    }

    private Message message(String key, Object... arguments) {
        Message own = Message.of(captions + key, arguments);
        return own.exists() ? own : Message.of("stacking.slip." + key, arguments);
    }
}
