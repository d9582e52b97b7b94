package dicelab.scoring;

import dicelab.die.Direction;
import dicelab.die.Side;
import dicelab.drawing.Figure;
import dicelab.drawing.Net;
import dicelab.drawing.Words;
import dicelab.puzzle.Question;
import dicelab.text.Language;
import dicelab.text.Message;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Asks which face a move brings to the bottom, and where the heading then points. Both turn on whether it bounces. */
record ScoringQuestion(ScoringTrace trace, Move before, Move move) implements Question {

    @Override
    public Message prompt() {
        return say("prompt", Words.direction(before.heading()));
    }

    @Override
    public Message cue() {
        return say("cue", Words.direction(before.heading()));
    }

    @Override
    public Figure figure(Language language) {
        return new ScoringFigure(trace, before.number(), language).atRest(true);
    }

    @Override
    public List<Part> parts() {
        List<Choice> faces = Net.UPRIGHT.sides().stream()
                .map(side -> new Choice(
                        Words.key(side), say("number", before.face(side)), Words.side(side), before.face(side)))
                .toList();
        List<Choice> headings = Turn.HEADINGS.stream()
                .map(way -> new Choice(Words.key(way.ahead()), Words.direction(way), null, 0))
                .toList();
        return List.of(new Part("face", say("ask.face"), faces), new Part("heading", say("ask.heading"), headings));
    }

    @Override
    public List<Verdict> judge(List<String> guess) {
        Side face = side(guess.get(0));
        Direction heading = direction(guess.get(1));
        Message lands = say(move.bounced() ? "bounces" : "lands", Words.direction(move.rolled()), move.bottom());
        Message turns = say(
                "turns." + move.turn().key(),
                Words.direction(move.rolled()),
                move.comparison(),
                Words.direction(move.heading()));
        return List.of(
                face == move.rolled().ahead()
                        ? new Verdict(true, lands)
                        : new Verdict(false, say("both", lands, fate(face))),
                heading == move.heading()
                        ? new Verdict(true, turns)
                        : new Verdict(false, say("both", turns, change(heading))));
    }

    @Override
    public Message meaning(int part, Choice wrong, int count) {
        return part == 0
                ? say("meaning.face", count, before.face(side(wrong.value())), fate(side(wrong.value())))
                : say("meaning.heading", count, wrong.label(), change(direction(wrong.value())));
    }

    @Override
    public Figure explanation(List<String> guess, Language language) {
        return new ScoringFigure(trace, move.number(), language).draw(before.face(side(guess.get(0))));
    }

    /** What the roll does with a face that it does not bring to the bottom. */
    private Message fate(Side face) {
        Side after = move.rolled().carry(face);
        String fate = after == face ? "stays" : after == Side.TOP && move.bounced() ? "edge" : "moves";
        return say("fate." + fate, before.face(face), Words.side(after), Words.side(face));
    }

    /** What it would take for the heading to end up this way. */
    private Message change(Direction heading) {
        String turn = Stream.of(Turn.values())
                .filter(each -> each.from(move.rolled()) == heading)
                .map(Turn::key)
                .findFirst()
                .orElse(move.bounced() ? "edge" : "back");
        return say("change." + turn, Words.direction(heading));
    }

    private static Side side(String value) {
        return Side.valueOf(value.toUpperCase(Locale.ROOT));
    }

    private static Direction direction(String value) {
        return Direction.valueOf(value.toUpperCase(Locale.ROOT));
    }

    private static Message say(String key, Object... arguments) {
        return Message.of("scoring.practice." + key, arguments);
    }
}
