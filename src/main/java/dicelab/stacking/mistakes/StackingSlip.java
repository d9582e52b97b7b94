package dicelab.stacking.mistakes;

import dicelab.die.Orientation;
import dicelab.die.Side;
import dicelab.drawing.Figure;
import dicelab.drawing.Mark;
import dicelab.drawing.Net;
import dicelab.drawing.Panel;
import dicelab.drawing.Tile;
import dicelab.drawing.Words;
import dicelab.puzzle.Exhibit;
import dicelab.puzzle.Slip;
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

/** A right program and a mistaken one, followed from the start that decides the answer until they differ. */
final class StackingSlip {
    private static final Face[] FACES = Face.values();
    private static final int STARTS_WIDTH = 190;
    private static final int NET_WIDTH = 340;
    private static final int HEIGHT = 340;
    private static final int ROW = 47;
    private static final int UNTRIED = -1;

    private final StackingStudentProgram faultless = StackingStudentProgram.RIGHT;
    private final StackingStudentProgram program;
    private final StackingInput tower;
    private final int[] rightTotals;
    private final int[] wrongTotals;
    private final Face start;

    StackingSlip(StackingStudentProgram program, StackingInput tower) {
        this.program = program;
        this.tower = tower;
        rightTotals = faultless.totals(tower);
        wrongTotals = program.totals(tower);
        int kept = 0;
        for (Face face : FACES) {
            int total = program.tries(tower, face) ? kept + wrongTotals[face.ordinal()] : UNTRIED;
            wrongTotals[face.ordinal()] = total;
            kept = program.keepsTotal ? Math.max(kept, total) : 0;
        }
        // An answer that is too high comes from the model's best start; one that is too low spoils the true best.
        Face rightBest = best(rightTotals);
        Face wrongBest = best(wrongTotals);
        start = wrongTotals[wrongBest.ordinal()] > rightTotals[rightBest.ordinal()] ? wrongBest : rightBest;
    }

    Slip find() {
        int total = rightTotals[start.ordinal()];
        if (!program.tries(tower, start)) {
            return ofTotals(message("untried", start.name(), total));
        }
        Climb faultlessClimb = faultless.climb(tower, start);
        Climb climb = program.climb(tower, start);
        for (int step = 1; step <= tower.steps(); step++) {
            Placing right = faultlessClimb.next();
            Placing wrong = climb.next();
            if (!right.equals(wrong)) {
                return slip(step, right, wrong);
            }
        }
        int kept = wrongTotals[start.ordinal()] - total;
        return ofTotals(message(kept == 0 ? "none" : "kept", start.name(), kept));
    }

    private Slip ofTotals(Message sentence) {
        return new Slip(
                0,
                start.name(),
                new Exhibit(sentence, language -> Figure.of(starts(true, language), starts(false, language))));
    }

    private Slip slip(int step, Placing right, Placing wrong) {
        Message difference;
        if (wrong.bottom() != right.bottom()) {
            difference = message("bottom", wrong.bottom(), right.bottom());
        } else if (wrong.top() != right.top()) {
            difference = message("top", wrong.top(), right.top());
        } else {
            difference = message("side", wrong.side(), right.side());
        }
        Exhibit exhibit = new Exhibit(
                message("at", start.name(), step, difference),
                language -> Figure.of(
                        starts(true, language),
                        net(true, step, right, wrong, language),
                        starts(false, language),
                        net(false, step, wrong, right, language)));
        return new Slip(step, start.name(), exhibit);
    }

    private Panel starts(boolean isRight, Language language) {
        int[] totals = isRight ? rightTotals : wrongTotals;
        String caption = message(isRight ? "totals.right" : "totals.wrong").in(language);
        List<String> texts = new ArrayList<>();
        List<String> named = new ArrayList<>();
        for (Face face : FACES) {
            int total = totals[face.ordinal()];
            texts.add(message(total == UNTRIED ? "skipped" : "total", total).in(language));
            named.add(face + " " + texts.get(face.ordinal()));
        }
        Panel panel = new Panel(STARTS_WIDTH, HEIGHT, caption + ": " + String.join(", ", named));
        panel.text("caption " + colour(isRight), STARTS_WIDTH / 2, 24, caption);
        for (Face face : FACES) {
            int y = 46 + face.ordinal() * ROW;
            if (face == start) {
                panel.box("current", 8, y, STARTS_WIDTH - 16, ROW - 3);
            }
            Tile letter = new Tile(face.name(), "", face.label(), "", Mark.NONE);
            panel.group("large", () -> letter.draw(panel, 18, y + 5, 34));
            boolean differs = rightTotals[face.ordinal()] != wrongTotals[face.ordinal()];
            String style = differs ? "strong start " + colour(isRight) : "faint start";
            panel.text(style, 64, y + 29, texts.get(face.ordinal()));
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

    private static Face best(int[] totals) {
        Face best = Face.A;
        for (Face face : FACES) {
            best = totals[face.ordinal()] > totals[best.ordinal()] ? face : best;
        }
        return best;
    }

    private static String colour(boolean isRight) {
        return isRight ? "good" : "alert";
    }

    private static Message message(String key, Object... arguments) {
        return Message.of("stacking.slip." + key, arguments);
    }
}
