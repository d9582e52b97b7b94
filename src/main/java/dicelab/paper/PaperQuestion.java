package dicelab.paper;

import dicelab.die.Direction;
import dicelab.die.Fold.Move;
import dicelab.die.Side;
import dicelab.drawing.Figure;
import dicelab.drawing.Panel;
import dicelab.drawing.Words;
import dicelab.paper.PaperStep.Kind;
import dicelab.puzzle.Question;
import dicelab.text.Language;
import dicelab.text.Message;
import java.util.List;
import java.util.stream.Stream;

/** Which face comes down on the next square, and has it touched the paper before? */
record PaperQuestion(PaperInput input, PaperStep step) implements Question {

    @Override
    public Message prompt() {
        return aboutMove(step.kind() == Kind.PUT ? "prompt.put" : "prompt.roll");
    }

    /** The picture of the step before does not show how a new die lies, so the cue cannot ask about that. */
    @Override
    public Message cue() {
        return step.kind() == Kind.PUT ? aboutMove("cue.put") : say("cue", prompt());
    }

    @Override
    public Figure figure(Language language) {
        PaperFigure figure = new PaperFigure(input, language);
        Panel sheet = figure.sheetPanel(step.before());
        SheetDrawing drawing = new SheetDrawing(sheet, step.before());
        drawing.draw();
        drawing.announce(step.move());
        return Figure.of(sheet, figure.net(step.before()), figure.tally(step.before()));
    }

    @Override
    public List<Part> parts() {
        List<Choice> faces = Faces.ALL.stream()
                .map(face -> new Choice("f" + Faces.index(face), say("face", Faces.name(face)), null, 0))
                .toList();
        List<Choice> touches = Stream.of(Kind.NEW, Kind.BACK, Kind.COLLIDES)
                .map(kind -> new Choice(kind.key(), say("choice." + kind.key()), null, 0))
                .toList();
        return List.of(new Part("down", say("ask.down"), faces), new Part("touched", say("ask.touched"), touches));
    }

    @Override
    public List<Verdict> judge(List<String> guess) {
        Side chosen = face(guess.get(0));
        return List.of(
                new Verdict(chosen == step.move().face(), aboutFace("down." + role(chosen), chosen, 0)),
                new Verdict(guess.get(1).equals(touch()), aboutTouch()));
    }

    @Override
    public Message meaning(int part, Choice wrong, int count) {
        if (part == 0) {
            Side chosen = face(wrong.value());
            return aboutFace("meaning." + role(chosen), chosen, count);
        }
        return say("meaning.touched", count, wrong.label(), aboutTouch());
    }

    @Override
    public Figure explanation(List<String> guess, Language language) {
        PaperFigure figure = new PaperFigure(input, language);
        return Figure.of(figure.sheet(step), figure.net(step, face(guess.get(0))), figure.tally(step));
    }

    /** What this move does to a face. */
    private String role(Side face) {
        Direction direction = step.move().direction();
        Side side = sideBefore(face);
        if (direction == null) {
            return side == Side.BOTTOM ? "put" : "lifted";
        }
        if (side == direction.ahead() || side == direction.ahead().opposite()) {
            return side == direction.ahead() ? "ahead" : "behind";
        }
        return side == Side.TOP ? "top" : side == Side.BOTTOM ? "bottom" : "hub";
    }

    private Side sideBefore(Side face) {
        Move before = step.before().move();
        return Stream.of(Side.values())
                .filter(side -> before.face(side) == face)
                .findFirst()
                .orElseThrow();
    }

    private String touch() {
        return (step.kind() == Kind.PUT ? Kind.NEW : step.kind()).key();
    }

    private Message aboutMove(String key) {
        Move move = step.move();
        int grid = step.sheet().numbered() ? 0 : step.grid();
        return say(key, PaperTrace.way(move), step.sheet().name(move.square()), grid);
    }

    private Message aboutFace(String key, Side face, int count) {
        Move move = step.move();
        return say(
                key,
                Faces.name(face),
                Words.side(sideBefore(face)),
                PaperTrace.way(move),
                Faces.name(move.face()),
                count);
    }

    private Message aboutTouch() {
        Side face = step.move().face();
        return say(
                "touched." + step.kind().key(),
                Faces.name(face),
                step.sheet().name(step.fold().squares(face).get(0)));
    }

    private static Side face(String value) {
        return Faces.ALL.get(Integer.parseInt(value.substring(1)));
    }

    private static Message say(String key, Object... arguments) {
        return Message.of("paper.practice." + key, arguments);
    }
}
