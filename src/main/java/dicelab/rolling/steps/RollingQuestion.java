package dicelab.rolling.steps;

import dicelab.die.Side;
import dicelab.drawing.Figure;
import dicelab.drawing.Net;
import dicelab.drawing.Words;
import dicelab.puzzle.Question;
import dicelab.rolling.rules.RollingDie;
import dicelab.text.Language;
import dicelab.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Asks which face a command brings to the top, and which way a value goes. It asks for a face and not for its value,
 * since most faces hold 0 for a long while, and "0" would be right without a thought.
 */
record RollingQuestion(RollingHistory history, RollingStep step) implements Question {
    private static final String BLOCKED = "blocked";
    private static final String MOVE = "move";
    private static final String COPY = "copy";
    private static final String NONE = "none";

    @Override
    public Message prompt() {
        return say("prompt", step.command().command(), Words.side(ahead()));
    }

    @Override
    public Message cue() {
        return say("cue", step.command().command(), Words.side(ahead()));
    }

    @Override
    public Figure figure(Language language) {
        return new RollingFigure(history, step.number() - 1, language).awaiting(step.command());
    }

    @Override
    public List<Part> parts() {
        RollingDie die = step.before();
        List<Choice> faces = new ArrayList<>();
        for (Side side : Net.UPRIGHT.sides()) {
            int label = die.orientation().label(side);
            faces.add(new Choice(Words.key(side), say("value", die.value(side)), Words.side(side), label));
        }
        faces.add(worded(BLOCKED));
        List<Choice> changes =
                Stream.of(MOVE, COPY, NONE).map(RollingQuestion::worded).toList();
        return List.of(new Part("face", say("ask.face"), faces), new Part("change", say("ask.change"), changes));
    }

    @Override
    public List<Verdict> judge(List<String> guess) {
        Side face = faceIn(guess);
        return List.of(step.moved() ? judgeRoll(face) : judgeBlocked(face), judgeChange(guess.get(1)));
    }

    @Override
    public Figure explanation(List<String> guess, Language language) {
        return new RollingFigure(history, step.number(), language).answering(step, faceIn(guess));
    }

    @Override
    public Message meaning(int part, Choice wrong, int count) {
        return part == 0 ? meaningOfFace(faceIn(List.of(wrong.value())), count) : meaningOfChange(wrong.value(), count);
    }

    private Message meaningOfFace(@Nullable Side face, int count) {
        if (face == null) {
            return Message.of("rolling.meaning.face.open", count, Words.side(ahead()));
        }
        String key = step.moved() ? "face." + fate(face) : face == Side.TOP ? "edge.stays" : "edge.turned";
        return Message.of("rolling.meaning." + key, count, Words.side(face), Words.side(ahead()));
    }

    private Message meaningOfChange(String change, int count) {
        String key = change.equals(NONE) ? "none." + (step.cellBefore() == 0 ? "copies" : "takes") : change;
        return Message.of("rolling.meaning.change." + (step.moved() ? key : BLOCKED), count, step.cellBefore());
    }

    private Verdict judgeBlocked(@Nullable Side face) {
        RollingDie die = step.before();
        Message edge = say("edge", Words.side(ahead()), die.row(), die.column());
        String kind = face == null ? "right" : face == Side.TOP ? "stays" : "turned";
        return new Verdict(face == null, say("edge." + kind, edge));
    }

    private Verdict judgeRoll(@Nullable Side face) {
        Side rising = ahead().opposite();
        int printed = step.after().value(Side.TOP);
        Message rule = say("rises", Words.side(ahead()), Words.side(rising), printed);
        if (face == rising) {
            return new Verdict(true, rule);
        }
        if (face == null) {
            return new Verdict(
                    false, say("open", rule, step.after().row(), step.after().column()));
        }
        Message why = say("face." + fate(face), rule, Words.side(step.command().carry(face)));
        return new Verdict(false, step.before().value(face) == printed ? say("luck", why, printed) : why);
    }

    /** What the roll does with a face that it does not bring to the top. */
    private String fate(Side face) {
        return switch (face) {
            case TOP -> "tips";
            case BOTTOM -> "lifts";
            default -> face == ahead() ? "sinks" : "stays";
        };
    }

    private Verdict judgeChange(String change) {
        StepKind kind = StepKind.of(step) == StepKind.REPLACES ? StepKind.TAKES : StepKind.of(step);
        boolean right = switch (kind) {
            case BLOCKED -> change.equals(NONE);
            case TAKES, REPLACES -> change.equals(MOVE);
            case COPIES -> change.equals(COPY);
            // To copy a 0 onto a 0 and to change nothing are the same thing.
            case ZEROS -> !change.equals(MOVE);
        };
        String key = "change." + kind.key() + "." + change;
        return new Verdict(right, say(key, step.cellBefore(), StepKind.bottomBeforeTrade(step), Words.side(ahead())));
    }

    private Side ahead() {
        return step.command().ahead();
    }

    /** The side of the face that was chosen, or null if the guess is that the command is blocked. */
    private static @Nullable Side faceIn(List<String> guess) {
        return guess.get(0).equals(BLOCKED) ? null : Side.valueOf(guess.get(0).toUpperCase(Locale.ROOT));
    }

    private static Choice worded(String value) {
        return new Choice(value, say("choice." + value), say("choice." + value + ".note"), 0);
    }

    private static Message say(String key, Object... arguments) {
        return Message.of("rolling.practice." + key, arguments);
    }
}
