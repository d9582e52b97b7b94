package dicelab.diagnosis;

import static java.nio.charset.StandardCharsets.UTF_8;

import dicelab.puzzle.Input;
import dicelab.puzzle.InputFeatures;
import dicelab.puzzle.Model;
import dicelab.text.Message;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the step behind a wrong {@linkplain InputFeatures#isRunningTotal running total}, in any program, from runs of the
 * same input that stop earlier. A total can come right again by chance, so one that is right says nothing of those before.
 */
final class FirstWrongStep {
    /** The kit cannot choose its inputs by what it sees, so it holds every stop of those that are this short. */
    private static final int LONGEST_IN_A_KIT = 12;

    private static final int LONGEST_FIRST_CUT = 24;
    private static final int LONGEST_FORETOLD = 1_000;

    private final Diagnosis diagnosis;
    private final InputFeatures features;
    private final Input input;

    /** The earlier stops at which the total was right. That of step 0 always is. */
    private final BitSet right = new BitSet();

    private FirstWrongStep(Diagnosis diagnosis, InputFeatures features, Input input) {
        this.diagnosis = diagnosis;
        this.features = features;
        this.input = input;
        right.set(0);
    }

    /** Empty unless the output is one wrong running total, and no earlier stop is known to be wrong. */
    static Optional<FirstWrongStep> of(Diagnosis diagnosis, Comparison wrong) {
        InputFeatures features = TrialInputs.features(diagnosis.puzzle());
        if (!features.isRunningTotal() || !isWrongTotal(diagnosis, wrong)) {
            return Optional.empty();
        }
        FirstWrongStep search = new FirstWrongStep(diagnosis, features, wrong.input());
        for (Comparison other : diagnosis.comparisons()) {
            if (other.input().steps() < wrong.input().steps()
                    && Arrays.equals(
                            search.stoppedAt(other.input().steps()).inputBytes(),
                            other.input().inputBytes())) {
                if (isWrongTotal(diagnosis, other)) {
                    return Optional.empty();
                }
                if (other.hasAnswer() && !other.parts()) {
                    search.right.set(other.input().steps());
                }
            }
        }
        return Optional.of(search);
    }

    /** For the wrong output that is told of first. */
    static Optional<FirstWrongStep> of(Diagnosis diagnosis) {
        return diagnosis.firstWrong().flatMap(wrong -> of(diagnosis, wrong));
    }

    /** What all the stops of one input share. Their totals are one piece of evidence, since each carries the last one's error. */
    static ByteBuffer start(InputFeatures features, Input input) {
        return ByteBuffer.wrap((features.isRunningTotal() ? features.firstSteps(input, 1) : input).inputBytes());
    }

    /** Asked of runs in order: whether one fails where another stop of its input has, which says nothing new. */
    static Predicate<Execution> repeatedFailures(InputFeatures features) {
        Set<ByteBuffer> failed = new HashSet<>();
        return run -> features.isRunningTotal() && run.failed() && !failed.add(start(features, run.input()));
    }

    /** An input for a kit: after all its earlier stops, if it is a short running total. */
    static Stream<Input> withEarlierStops(InputFeatures features, Input input) {
        return features.isRunningTotal() && input.steps() <= LONGEST_IN_A_KIT
                ? IntStream.rangeClosed(1, input.steps()).mapToObj(steps -> features.firstSteps(input, steps))
                : Stream.of(input);
    }

    /** The step before which the total was right, and after which it is wrong. Empty until both have been seen. */
    Optional<Integer> step() {
        return gap() == 1 ? Optional.of(input.steps()) : Optional.empty();
    }

    /** Whether every earlier stop was seen to be right. */
    boolean isCertain() {
        return right.cardinality() == input.steps();
    }

    /** What the runs show about the line that holds the total. */
    Findings.Parting parting(Comparison.Line line, IntFunction<Message> stepName) {
        int last = lastRight();
        String key =
                gap() > 1 ? (last == 0 ? "open" : "between") : last == 0 ? "at-once" : isCertain() ? "first" : "one";
        String before = last == 0 ? "0" : total(stoppedAt(last));
        String given = String.valueOf(line.given());
        Message sentence = Message.of(
                "diagnosis.total." + key,
                total(input),
                given,
                stepName.apply(input.steps()),
                stepName.apply(last),
                before,
                stepsName());
        Integer step = step().orElse(null);
        return new Findings.Parting(
                sentence, step, List.of(new Comparison.Line(line.number(), step, line.expected(), given)));
    }

    /** About how many more runs it takes to find a {@link #step}. */
    int runsNeeded() {
        return Integer.SIZE - Integer.numberOfLeadingZeros(gap() - 1);
    }

    /** The stop that halves the steps in question, or the one that a confirmed explanation points to. */
    Optional<NextInput> narrowing() {
        return gap() == 1 ? Optional.empty() : Optional.of(next(foretold().orElse(middle()), "narrow"));
    }

    /** The earlier stops that are not known to be right, the latest first. */
    Stream<NextInput> unchecked() {
        return IntStream.iterate(input.steps() - 1, steps -> steps > 0, steps -> steps - 1)
                .filter(steps -> !right.get(steps))
                .mapToObj(steps -> next(steps, gap() == 1 ? "check" : "narrow"));
    }

    private Optional<Integer> foretold() {
        if (!diagnosis.isConfirmed()) {
            return Optional.empty();
        }
        Model model = diagnosis.explanations().get(0).model();
        return IntStream.rangeClosed(lastRight() + 1, Math.min(input.steps(), LONGEST_FORETOLD))
                .filter(steps -> !model.tokens(stoppedAt(steps)).equals(List.of(total(stoppedAt(steps)))))
                .mapToObj(steps -> Math.min(steps, input.steps() - 1))
                .findFirst();
    }

    /** Most bugs show early, so the first cut of a long input is near its start. */
    private int middle() {
        return lastRight() == 0 ? Math.min(gap() / 2, LONGEST_FIRST_CUT) : lastRight() + gap() / 2;
    }

    private int lastRight() {
        return right.length() - 1;
    }

    private int gap() {
        return input.steps() - lastRight();
    }

    private Input stoppedAt(int steps) {
        return features.firstSteps(input, steps);
    }

    private NextInput next(int steps, String why) {
        return new NextInput(stoppedAt(steps), Message.of("diagnosis.total.next." + why, stepsName()));
    }

    private Message stepsName() {
        return Message.of(diagnosis.puzzle().id() + ".terms.steps");
    }

    private static String total(Input input) {
        return new String(input.outputBytes(), UTF_8).strip();
    }

    private static boolean isWrongTotal(Diagnosis diagnosis, Comparison comparison) {
        return comparison.parts() && comparison.surplus() == 0 && diagnosis.hasWrongToken(comparison);
    }
}
