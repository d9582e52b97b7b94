package dicelab.stacking.steps;

import dicelab.drawing.Figure;
import dicelab.puzzle.Question;
import dicelab.puzzle.Solution.Start;
import dicelab.stacking.rules.Die;
import dicelab.stacking.rules.Face;
import dicelab.text.Language;
import dicelab.text.Message;
import java.util.List;
import java.util.stream.IntStream;

/** Asks for the top and the best side of the next die. */
record StackingQuestion(StackingHistory history, List<Start> starts, Layer layer) implements Question {
    private static final List<Choice> VALUES = IntStream.rangeClosed(1, Die.FACES)
            .mapToObj(value -> new Choice(Integer.toString(value), Message.of("stacking.steps.number", value), null, 0))
            .toList();

    @Override
    public Message prompt() {
        return layer.step() == 1 ? say("prompt.first", history.start().name()) : say("prompt", layer.step());
    }

    @Override
    public Message cue() {
        return say("cue", layer.step(), layer.die().lettered());
    }

    @Override
    public Figure figure(Language language) {
        return new StackingFigure(history, starts, language).awaiting(layer.step());
    }

    @Override
    public List<Part> parts() {
        return List.of(new Part("top", say("ask.top"), VALUES), new Part("side", say("ask.side"), VALUES));
    }

    @Override
    public List<Verdict> judge(List<String> guess) {
        int top = Integer.parseInt(guess.get(0));
        return List.of(judgeTop(top), judgeSide(Integer.parseInt(guess.get(1)), top));
    }

    @Override
    public Figure explanation(List<String> guess, Language language) {
        List<Verdict> verdicts = judge(guess);
        List<Integer> wrong = IntStream.range(0, guess.size())
                .filter(part -> !verdicts.get(part).right())
                .mapToObj(part -> Integer.valueOf(guess.get(part)))
                .toList();
        return new StackingFigure(history, starts, language).answering(layer, wrong);
    }

    @Override
    public Message meaning(int part, Choice wrong, int count) {
        int value = Integer.parseInt(wrong.value());
        String key = part == 0 ? "top." + slip(value) : "side." + placeOf(value);
        return Message.of("stacking.meaning." + key, count, value, letter(value), letter(layer.bottom()));
    }

    private Verdict judgeTop(int top) {
        Message rule = say("top", layer.bottom(), letter(layer.bottom()), layer.top(), letter(layer.top()));
        return top == layer.top()
                ? new Verdict(true, rule)
                : new Verdict(false, say("top." + slip(top), rule, top, letter(top), letter(layer.bottom())));
    }

    /** The likeliest way to have come to this wrong top. */
    private String slip(int top) {
        Face bottom = layer.die().faceShowing(layer.bottom());
        Face guessed = layer.die().faceShowing(top);
        if (guessed == bottom) {
            return "bottom";
        }
        if (top + layer.bottom() == Die.FACES + 1) {
            return "seven";
        }
        if (guessed.ordinal() + bottom.ordinal() == Die.FACES - 1) {
            return "by-index";
        }
        return guessed == Face.A ? "unturned" : "neighbour";
    }

    private Verdict judgeSide(int side, int guessedTop) {
        Message rule = say("side", StackingFigure.sides(layer), layer.side());
        if (side == layer.side()) {
            return new Verdict(true, rule);
        }
        Message why = say("side." + placeOf(side), rule, side);
        boolean follows = guessedTop != layer.bottom() && side == largestBeside(guessedTop);
        return new Verdict(false, follows ? say("side.follows", why) : why);
    }

    /** Where a value that is not the best side really is. */
    private String placeOf(int side) {
        return side == layer.bottom() ? "bottom" : side == layer.top() ? "top" : "smaller";
    }

    /** The best side, had this value been on top. */
    private int largestBeside(int top) {
        int value = Die.FACES;
        while (value == top || value == layer.bottom()) {
            value--;
        }
        return value;
    }

    private String letter(int value) {
        return layer.die().faceShowing(value).name();
    }

    private static Message say(String key, Object... arguments) {
        return Message.of("stacking.practice." + key, arguments);
    }
}
