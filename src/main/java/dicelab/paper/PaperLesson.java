package dicelab.paper;

import dicelab.Internal;
import dicelab.die.Fold;
import dicelab.die.Shape;
import dicelab.drawing.Figure;
import dicelab.drawing.Panel;
import dicelab.puzzle.Example;
import dicelab.puzzle.Lesson;
import dicelab.text.Language;
import dicelab.text.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/** The lesson that the paper puzzles share, with one section of the puzzle's own before the quiz. */
@Internal
public final class PaperLesson {
    static final List<String> SHARED = List.of("fold", "roll", "dead-ends", "paths", "failing", "quiz");

    private static final String STAIRS = "##/.##/..##";
    private static final String BRANCHES = ".#/###/.#/.#";
    private static final String EAST_FIRST = "##/.###/.#";
    private static final String SOUTH_FIRST = "#/####/#";
    private static final String FLAPS = "#..#/####";

    /** Any fixed order will do in which a shape's place says nothing of its answer. */
    private static final long QUIZ_ORDER = 6;

    private final PaperPuzzle puzzle;
    private final Language language;
    private final Map<String, Object> exhibits = new HashMap<>();

    /** One shape of the quiz. */
    record Card(int number, Figure picture, boolean net, Example example) {}

    public PaperLesson(PaperPuzzle puzzle, Language language) {
        this.puzzle = puzzle;
        this.language = language;
        exhibits.put("rolls", Figure.of(after(STAIRS, 1), after(STAIRS, 2), after(STAIRS, 3)));
        exhibits.put("rolled", Figure.of(after(STAIRS, 4), after(STAIRS, 5), after(STAIRS, 6)));
        exhibits.put("stairs", example(Sheet.of(STAIRS), 3));
        exhibits.put("deadEnd", Figure.of(after(BRANCHES, 2), after(BRANCHES, 3)));
        exhibits.put("backedOut", Figure.of(after(BRANCHES, 4), after(BRANCHES, 5)));
        exhibits.put("branches", example(Sheet.of(BRANCHES), 4));
        exhibits.put("path", Figure.of(after(EAST_FIRST, 2), after(SOUTH_FIRST, 2)));
        exhibits.put("paths", Figure.of(after(EAST_FIRST, 3), after(SOUTH_FIRST, 3)));
        exhibits.put("flaps", SheetModels.onScreen(Sheet.of(FLAPS), language));
        exhibits.put("hopeless", folded(List.of(Sheet.of("##/####"), Sheet.of("#####/.#"))));
        quiz();
    }

    /** The whole lesson. The puzzle's template has the section {@code own}, and reads {@code more} among the exhibits. */
    public Lesson with(String own, Map<String, Object> more) {
        List<String> sections = new ArrayList<>(SHARED);
        sections.add(sections.size() - 1, own);
        exhibits.putAll(more);
        Sheet stairs = new Sheet(Shape.of(STAIRS).squares(), true);
        return new Lesson(sections, SheetModels.onScreen(stairs, language), Map.copyOf(exhibits));
    }

    /** These sheets side by side, before the die has touched them. */
    public Figure blank(List<Sheet> sheets) {
        return new Figure(sheets.stream()
                .map(sheet -> SheetDrawing.alone(new PaperStep(1, sheet, sheet.fold(), 0), "", language))
                .toList());
    }

    /** The same, as the die leaves them. */
    public Figure folded(List<Sheet> sheets) {
        return new Figure(sheets.stream()
                .map(sheet -> SheetDrawing.alone(PaperStep.last(sheet), "", language))
                .toList());
    }

    /** Opens a sheet in this puzzle, which may want it numbered. */
    public Example example(Sheet sheet, int step) {
        return Example.of("", puzzle.input(new Sheet(sheet.squares(), puzzle.isNumbered())), step);
    }

    private void quiz() {
        List<Shape> shapes = new ArrayList<>(Shape.all(Fold.SQUARES));
        Collections.shuffle(shapes, new Random(QUIZ_ORDER));
        List<Card> cards = new ArrayList<>();
        for (Shape shape : shapes) {
            Sheet sheet = Sheet.of(shape);
            Figure picture = Figure.of(SheetDrawing.small(PaperStep.last(sheet), language));
            cards.add(new Card(cards.size() + 1, picture, sheet.fold().isNet(), example(sheet, 0)));
        }
        long nets = cards.stream().filter(Card::net).count();
        exhibits.put("cards", cards);
        exhibits.put("shapes", cards.size());
        exhibits.put("closing", nets);
        exhibits.put("ruledOut", shapes.stream().filter(PaperLesson::isHopeless).count());
        exhibits.put("open", cards.size() - nets);
    }

    /** Whether it has a 2 × 2 block, or five squares in a line. */
    private static boolean isHopeless(Shape shape) {
        return Stream.of("##/##", "#####", "#/#/#/#/#")
                .map(Shape::of)
                .flatMap(part -> shape.squares().stream().map(square -> part.at(square.row(), square.column())))
                .anyMatch(part -> shape.squares().containsAll(part.squares()));
    }

    private Panel after(String picture, int moves) {
        Sheet sheet = Sheet.of(picture);
        PaperStep step = new PaperStep(1, sheet, sheet.fold(), moves);
        Message caption = Message.of("paper.steps.caption." + step.kind().key(), PaperTrace.way(step.move()));
        return SheetDrawing.alone(step, caption.in(language), language);
    }
}
