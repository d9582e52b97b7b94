package dicelab.diagnosis;

import dicelab.diagnosis.Condition.Relation;
import dicelab.puzzle.Input;
import dicelab.puzzle.InputFeatures;
import dicelab.puzzle.InputFeatures.Kind;
import dicelab.puzzle.Puzzle;
import dicelab.text.Message;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Chooses the input that would teach most next, and says what has not been tried. The same runs give the same. */
final class Rounds {
    /** After the first runs. */
    static final int MOST = 6;

    private final Puzzle puzzle;
    private final InputFeatures features;
    private final Diagnosis outputs;
    private final List<MeasuredRun> runs;
    private final List<FailureGroup> groups;

    Rounds(Diagnosis outputs, List<MeasuredRun> runs, List<FailureGroup> groups) {
        puzzle = outputs.puzzle();
        features = TrialInputs.features(puzzle);
        this.outputs = outputs;
        this.runs = runs;
        this.groups = groups;
    }

    /** Where the rounds that are left are no more than the kinds of input, a program that seems right gets those. */
    Optional<NextInput> next(int roundsLeft) {
        if (roundsLeft <= 0) {
            return Optional.empty();
        }
        Optional<FirstWrongStep> total = FirstWrongStep.of(outputs);
        Optional<NextInput> shorter = total.flatMap(FirstWrongStep::narrowing);
        boolean shorterFirst =
                total.filter(search -> search.runsNeeded() <= roundsLeft).isPresent();
        List<Kind> kinds = untriedKinds();
        boolean kindsFirst = groups.isEmpty() && kinds.size() >= roundsLeft;
        return Stream.<Supplier<Stream<NextInput>>>of(
                        () -> kindsFirst ? examples(kinds) : Stream.empty(),
                        () -> outputs.explanations().isEmpty() ? Stream.empty() : settling().stream(),
                        () -> shorterFirst ? shorter.stream() : Stream.empty(),
                        () -> outputs.isConfirmed() ? Stream.empty() : checkup(),
                        shorter::stream,
                        () -> outputs.isConfirmed()
                                ? Stream.empty()
                                : total.stream().flatMap(FirstWrongStep::unchecked),
                        () -> examples(kinds),
                        () -> groups.stream().flatMap(this::narrowing),
                        () -> outputs.explanations().isEmpty() ? settling().stream() : Stream.empty())
                .flatMap(Supplier::get)
                .filter(next -> !wasTried(next.input()))
                .findFirst();
    }

    Optional<Message> untried() {
        List<Message> kinds =
                untriedKinds().stream().map(kind -> text(kind, "")).toList();
        return kinds.isEmpty() ? Optional.empty() : Optional.of(Message.of("diagnosis.next.untried", kinds));
    }

    private List<Kind> untriedKinds() {
        return features.kinds().stream()
                .filter(kind -> runs.stream().map(MeasuredRun::input).noneMatch(kind.includes()))
                .toList();
    }

    private Stream<NextInput> examples(List<Kind> kinds) {
        return kinds.stream().map(kind -> new NextInput(kind.example(), text(kind, ".why")));
    }

    private Optional<NextInput> settling() {
        int explanations = outputs.explanations().size();
        String why = explanations > 1 ? "rivals" : explanations == 1 ? "confirm" : "unseen";
        return outputs.blame().flatMap(Blame::next).map(input -> next(input, why));
    }

    /** For those who began with an input of their own, which may show little. */
    private Stream<NextInput> checkup() {
        List<Input> checkup = TrialInputs.checkup(puzzle);
        return runs.size() > checkup.size() ? Stream.empty() : checkup.stream().map(input -> next(input, "checkup"));
    }

    /** Halves the gap, by ratio, between the lengths that fail and those that pass, while it is wide. */
    private Stream<NextInput> narrowing(FailureGroup group) {
        String size = features.sizes().get(0);
        Input failing = group.smallest().input();
        Input longest =
                runs.stream().max(MeasuredRun.SMALLEST_FIRST).orElseThrow().input();
        return group.when().stream().filter(each -> each.feature().equals(size)).flatMap(condition -> {
            if (condition.relation() == Relation.AT_LEAST && failing.size() > 1.5 * condition.number()) {
                int between = (int) Math.sqrt((double) condition.number() * failing.size());
                return Stream.of(next(features.reduced(failing, between), "threshold"));
            }
            boolean twoTried = runs.stream().anyMatch(run -> run.input().size() == 2);
            return condition.isLeastSize() && !twoTried
                    ? Stream.of(next(features.reduced(longest, 2), "condition"))
                    : Stream.empty();
        });
    }

    private boolean wasTried(Input input) {
        byte[] text = input.inputBytes();
        return runs.stream()
                .map(MeasuredRun::input)
                .anyMatch(tried -> tried.steps() == input.steps() && Arrays.equals(tried.inputBytes(), text));
    }

    private Message text(Kind kind, String part) {
        return Message.of(puzzle.id() + ".features.kind." + kind.id() + part);
    }

    private static NextInput next(Input input, String why) {
        return new NextInput(input, Message.of("diagnosis.next." + why));
    }
}
