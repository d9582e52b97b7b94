package dicelab.stacking.teaching;

import static java.nio.charset.StandardCharsets.UTF_8;

import dicelab.Internal;
import dicelab.die.Orientation;
import dicelab.drawing.Figure;
import dicelab.drawing.FoldingNet;
import dicelab.drawing.Net;
import dicelab.puzzle.Chance;
import dicelab.puzzle.Example;
import dicelab.puzzle.Lesson;
import dicelab.puzzle.Puzzle;
import dicelab.puzzle.Puzzles;
import dicelab.stacking.cases.RandomTowers;
import dicelab.stacking.rules.Die;
import dicelab.stacking.rules.Face;
import dicelab.stacking.steps.FaceTiles;
import dicelab.stacking.steps.Layer;
import dicelab.stacking.steps.StackingHistory;
import dicelab.stacking.steps.StackingInput;
import dicelab.stacking.steps.StackingTrace;
import dicelab.text.Language;
import dicelab.text.Message;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Works out the lesson's exhibits from the puzzle's own examples. */
@Internal
public final class StackingLesson {
    private final Puzzle puzzle;
    private final Language language;
    private final StackingLessonPanels panels;
    private final Map<String, Object> exhibits = new HashMap<>();

    public StackingLesson(Puzzle puzzle, Language language) {
        this.puzzle = puzzle;
        this.language = language;
        panels = new StackingLessonPanels(language);
    }

    public Lesson lesson() {
        sixCases(example("six-is-hidden"));
        sixFiveFour(example("only-four"));
        loop();
        FoldingNet net = new FoldingNet(Net.WIDE, say("name.fold").in(language), side -> {
            Face face = FaceTiles.faceOn(side, Orientation.FIRST);
            return FaceTiles.of(face, face.name());
        });
        List<Message> pairs = Stream.of(Face.values())
                .filter(face -> face.compareTo(face.opposite()) < 0)
                .map(face -> Message.of(
                        "teaching.fold.pair", face.name(), face.opposite().name()))
                .toList();
        List<Integer> table =
                Stream.of(Face.values()).map(face -> face.opposite().ordinal()).toList();
        exhibits.put("opposites", say("fold.answer", pairs));
        exhibits.put("oppositeTable", say("fold.code", table));
        return new Lesson(List.of("fold", "six-cases", "six-five-four", "loop"), net, Map.copyOf(exhibits));
    }

    private void sixCases(Example example) {
        StackingInput tower = tower(example);
        StackingHistory best = best(tower);
        Layer first = best.step(1);
        Layer second = best.step(2);
        Face bottom = second.die().faceShowing(second.bottom());
        exhibits.put(
                "unplaced", Figure.of(panels.placed(first), panels.unplaced(second), panels.unplaced(best.step(3))));
        exhibits.put("chainQuestion", say("six-cases.question", best.start().name(), first.top()));
        exhibits.put("placed", Figure.of(panels.placed(first), panels.placed(second), panels.placed(best.step(3))));
        exhibits.put(
                "chainAnswer",
                say(
                        "six-cases.answer",
                        second.bottom(),
                        bottom.name(),
                        bottom.opposite().name(),
                        second.top()));
        exhibits.put(
                "towers",
                new Figure(histories(tower)
                        .map(history -> panels.tower(history, history.total() == best.total()))
                        .toList()));
        int most = StackingInput.JUDGE_MAX_DICE;
        BigInteger ways = BigInteger.valueOf(Die.FACES);
        exhibits.put(
                "count",
                say(
                        "six-cases.count",
                        tower.steps(),
                        ways.pow(tower.steps()),
                        best.total(),
                        most,
                        ways.pow(most).toString().length(),
                        Die.FACES * most));
        exhibits.put("chainExample", new Example(example.id(), example.text(), second.step()));
    }

    private void sixFiveFour(Example example) {
        StackingHistory best = best(tower(example));
        List<Layer> layers = Stream.of(6, 5, 4)
                .map(side -> IntStream.rangeClosed(1, best.tower().steps())
                        .mapToObj(best::step)
                        .filter(layer -> layer.side() == side)
                        .findFirst()
                        .orElseThrow())
                .toList();
        exhibits.put("unscored", new Figure(layers.stream().map(panels::placed).toList()));
        exhibits.put("scored", new Figure(layers.stream().map(panels::scored).toList()));
        exhibits.put(
                "fourExample",
                new Example(example.id(), example.text(), layers.get(2).step()));
    }

    private void loop() {
        StackingHistory history = best(new RandomTowers(new Chance(1)).tower(StackingInput.JUDGE_MAX_DICE));
        exhibits.put("calls", Figure.of(panels.recursion(history), panels.loop(history)));
        exhibits.put("mostDice", StackingInput.JUDGE_MAX_DICE);
    }

    private Example example(String id) {
        return puzzle.examples().stream()
                .filter(example -> example.id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    private StackingInput tower(Example example) {
        return (StackingInput)
                new Puzzles(List.of(puzzle)).load(puzzle, example.text().getBytes(UTF_8));
    }

    private static Stream<StackingHistory> histories(StackingInput tower) {
        return Stream.of(Face.values()).map(start -> new StackingHistory(tower, start));
    }

    /** The history that the stepper opens. */
    private static StackingHistory best(StackingInput tower) {
        return ((StackingTrace) tower.solve().trace()).history();
    }

    private static Message say(String key, Object... arguments) {
        return Message.of("stacking.lesson." + key, arguments);
    }
}
