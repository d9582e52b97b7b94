package dicelab.stacking;

import static java.nio.charset.StandardCharsets.UTF_8;

import dicelab.die.Orientation;
import dicelab.drawing.Figure;
import dicelab.drawing.FoldingNet;
import dicelab.drawing.Net;
import dicelab.puzzle.Chance;
import dicelab.puzzle.Example;
import dicelab.puzzle.Lesson;
import dicelab.puzzle.Puzzle;
import dicelab.puzzle.Puzzles;
import dicelab.text.Language;
import dicelab.text.Message;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Works out the lesson's exhibits from the puzzle's own examples. */
final class StackingLesson {
    private final Language language;
    private final LessonPictures pictures;
    private final Map<String, Object> exhibits = new HashMap<>();

    StackingLesson(Language language) {
        this.language = language;
        pictures = new LessonPictures(language);
    }

    Lesson lesson() {
        sixCases(example("six-is-hidden"));
        sixFiveFour(example("only-four"));
        loop();
        FoldingNet net = new FoldingNet(Net.WIDE, say("name.fold").in(language), side -> {
            Face face = Tiles.faceOn(side, Orientation.FIRST);
            return Tiles.of(face, face.name());
        });
        List<Message> pairs = Stream.of(Face.values())
                .filter(face -> face.compareTo(face.opposite()) < 0)
                .map(face -> Message.of(
                        "lesson.fold.pair", face.name(), face.opposite().name()))
                .toList();
        List<Integer> table =
                Stream.of(Face.values()).map(face -> face.opposite().ordinal()).toList();
        exhibits.put("opposites", say("fold.answer", pairs));
        exhibits.put("oppositeTable", say("fold.code", table));
        return new Lesson(List.of("fold", "six-cases", "six-five-four", "loop"), net, Map.copyOf(exhibits));
    }

    private void sixCases(Example example) {
        Tower tower = tower(example);
        Stack best = best(tower);
        Layer first = best.layer(1);
        Layer second = best.layer(2);
        Face bottom = second.die().faceShowing(second.bottom());
        exhibits.put(
                "unplaced",
                Figure.of(pictures.placed(first), pictures.unplaced(second), pictures.unplaced(best.layer(3))));
        exhibits.put("chainQuestion", say("six-cases.question", best.start().name(), first.top()));
        exhibits.put(
                "placed", Figure.of(pictures.placed(first), pictures.placed(second), pictures.placed(best.layer(3))));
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
                new Figure(stacks(tower)
                        .map(stack -> pictures.tower(stack, stack.total() == best.total()))
                        .toList()));
        int most = Tower.JUDGE_MAX_DICE;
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
        Stack best = best(tower(example));
        List<Layer> layers = Stream.of(6, 5, 4)
                .map(side -> IntStream.rangeClosed(1, best.tower().steps())
                        .mapToObj(best::layer)
                        .filter(layer -> layer.side() == side)
                        .findFirst()
                        .orElseThrow())
                .toList();
        exhibits.put(
                "unscored", new Figure(layers.stream().map(pictures::placed).toList()));
        exhibits.put("scored", new Figure(layers.stream().map(pictures::scored).toList()));
        exhibits.put(
                "fourExample",
                new Example(example.id(), example.text(), layers.get(2).step()));
    }

    private void loop() {
        Stack stack = best(new RandomTowers(new Chance(1)).tower(Tower.JUDGE_MAX_DICE));
        exhibits.put("calls", Figure.of(pictures.recursion(stack), pictures.loop(stack)));
        exhibits.put("mostDice", Tower.JUDGE_MAX_DICE);
    }

    private static Example example(String id) {
        return StackingExamples.ALL.stream()
                .filter(example -> example.id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    private static Tower tower(Example example) {
        Puzzle puzzle = new Stacking();
        return (Tower) new Puzzles(List.of(puzzle)).load(puzzle, example.text().getBytes(UTF_8));
    }

    private static Stream<Stack> stacks(Tower tower) {
        return Stream.of(Face.values()).map(start -> new Stack(tower, start));
    }

    /** The stack that the stepper opens. */
    private static Stack best(Tower tower) {
        return ((StackingTrace) tower.solve().trace()).stack();
    }

    private static Message say(String key, Object... arguments) {
        return Message.of("stacking.lesson." + key, arguments);
    }
}
