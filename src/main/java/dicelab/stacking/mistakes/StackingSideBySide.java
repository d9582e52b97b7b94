package dicelab.stacking.mistakes;

import dicelab.puzzle.Exhibit;
import dicelab.puzzle.SideBySide;
import dicelab.puzzle.Slip;
import dicelab.puzzle.Solution;
import dicelab.stacking.mistakes.StackingStudentProgram.Placing;
import dicelab.stacking.rules.Die;
import dicelab.stacking.rules.Face;
import dicelab.stacking.steps.StackingInput;
import dicelab.text.Message;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A mistaken program beside the right one, at any die of any start. */
final class StackingSideBySide implements SideBySide {
    private static final int SPACING = 1024;
    private static final int BYTES_A_CHECKPOINT = 1024;

    private final StackingStudentProgram program;
    private final StackingInput tower;

    /** The six right climbs, and then the six mistaken ones. */
    private final List<List<Climb>> checkpoints = new ArrayList<>();

    /** What each start's total begins with. */
    private final int[] kept = new int[Die.FACES];

    private final int rightAnswer;
    private final int wrongAnswer;
    private final Course course;

    StackingSideBySide(StackingStudentProgram program, StackingInput tower) {
        this.program = program;
        this.tower = tower;
        List<Climb> climbs = Stream.of(StackingStudentProgram.RIGHT, program)
                .flatMap(each -> Climb.FACES.stream().map(start -> each.climb(tower, start)))
                .toList();
        for (int height = 0; height < tower.steps(); height++) {
            if (height % SPACING == 0) {
                checkpoints.add(climbs.stream().map(Climb::new).toList());
            }
            climbs.forEach(Climb::next);
        }
        int[] totals = totals(climbs, Die.FACES);
        for (int start = 1; program.keepsTotal() && start < Die.FACES; start++) {
            kept[start] = kept[start - 1] + (program.tries(tower, Climb.faceAt(start - 1)) ? totals[start - 1] : 0);
        }
        rightAnswer = StackingStudentProgram.RIGHT.answer(tower, totals(climbs, 0));
        wrongAnswer = program.answer(tower, totals);
        if (wrongAnswer == rightAnswer) {
            course = new Course(Outcome.RIGHT_OUTPUT, null, null, null);
        } else {
            Slip slip = program.slip(tower);
            course = new Course(Outcome.WRONG_OUTPUT, slip.start(), slip.step(), tower.steps());
        }
    }

    @Override
    public Course course() {
        return course;
    }

    @Override
    public Exhibit at(Solution solution, Solution.@Nullable Start shown, int step, boolean hidesTotals) {
        Face start = Face.valueOf(Objects.requireNonNull(shown).name());
        int checkpoint = Math.max(0, step - 1) / SPACING;
        List<Climb> climbs =
                checkpoints.get(checkpoint).stream().map(Climb::new).toList();
        List<Placing> placed = List.of();
        for (int height = checkpoint * SPACING; height < step; height++) {
            placed = climbs.stream().map(Climb::next).toList();
        }
        int[] right = totals(climbs, 0);
        int[] wrong = totals(climbs, Die.FACES);
        Arrays.setAll(wrong, i -> program.tries(tower, Climb.faceAt(i)) ? kept[i] + wrong[i] : ClimbPanels.UNTRIED);
        ClimbPanels panels = new ClimbPanels(tower, start, right, wrong, "stacking.beside.", hidesTotals);
        int index = start.ordinal();
        boolean tried = wrong[index] != ClimbPanels.UNTRIED;
        if (step == 0) {
            Message begins = kept[index] == 0
                    ? message("begins", start.name())
                    : Message.of("stacking.slip.kept", start.name(), kept[index]);
            return new Exhibit(tried ? begins : untried(start), panels::totals);
        }
        Placing rightly = placed.get(index);
        Placing wrongly = placed.get(Die.FACES + index);
        Message sentence = tried
                ? message("then", placing(start, step, rightly, wrongly), total(right[index], wrong[index]))
                : message("then", untried(start), message("alone", step, rightly.side(), right[index]));
        if (step == tower.steps() && !hidesTotals) {
            sentence = message(
                    "then",
                    sentence,
                    message(wrongAnswer == rightAnswer ? "prints.same" : "prints", wrongAnswer, rightAnswer));
        }
        return new Exhibit(sentence, language -> panels.dice(step, rightly, tried ? wrongly : null, language));
    }

    @Override
    public long bytes() {
        return (long) BYTES_A_CHECKPOINT * checkpoints.size() + (long) Integer.BYTES * tower.steps();
    }

    private Message untried(Face start) {
        return message(program.starts.givesUp() ? "given-up" : "untried", start.name());
    }

    private static Message placing(Face start, int step, Placing right, Placing wrong) {
        return right.equals(wrong)
                ? message("same", step, right.side())
                : Message.of("stacking.slip.at", start.name(), step, ClimbPanels.difference(right, wrong));
    }

    private static Message total(int right, int wrong) {
        return message(right == wrong ? "total.same" : "total", wrong, right);
    }

    private static int[] totals(List<Climb> climbs, int from) {
        return climbs.subList(from, from + Die.FACES).stream()
                .mapToInt(Climb::total)
                .toArray();
    }

    private static Message message(String key, Object... arguments) {
        return Message.of("stacking.beside." + key, arguments);
    }
}
