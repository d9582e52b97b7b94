package dicelab.diagnosis;

import dicelab.diagnosis.FailureGroup.Support;
import dicelab.diagnosis.MeasuredRun.Symptom;
import dicelab.diagnosis.output.FormFault;
import dicelab.puzzle.Input;
import dicelab.puzzle.Mistake;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Sorts the failing runs by how they fail. Wrong answers all look alike, so they part only where the runs show two bugs. */
final class FailureGroups {
    private static final int MOST_SPLITS = 2;

    /** What happens only at the least size, or only to the form, says little about the rest of a program. */
    private static final Comparator<FailureGroup> MOST_TELLING_FIRST = Comparator.<FailureGroup, Boolean>comparing(
                    group -> group.when().stream().anyMatch(Condition::isLeastSize))
            .thenComparing(FailureGroup::isOfForm)
            .thenComparing(group -> group.mistakes().isEmpty())
            .thenComparing(group ->
                    -group.runs().stream().filter(MeasuredRun::isPlanned).count());

    private final Diagnosis outputs;
    private final List<MeasuredRun> runs;
    private final List<String> sizes;

    FailureGroups(Diagnosis outputs, List<MeasuredRun> runs) {
        this.outputs = outputs;
        this.runs = runs;
        sizes = TrialInputs.features(outputs.puzzle()).sizes();
    }

    /** The one that teaches most first. */
    List<FailureGroup> all() {
        return runs.stream()
                .flatMap(run -> run.symptoms().stream())
                .distinct()
                .flatMap(symptom ->
                        symptom.equals(Symptom.WRONG_ANSWER) ? wrongAnswers().stream() : Stream.of(of(symptom)))
                .sorted(MOST_TELLING_FIRST)
                .toList();
    }

    /** A run that crashed in another way might have gone on to fail in this one, so it counts for neither side. */
    private FailureGroup of(Symptom symptom) {
        Predicate<MeasuredRun> includes = run -> run.symptoms().contains(symptom);
        return group(
                symptom, includes, select(includes.negate().and(MeasuredRun::finished)), behind(symptom, includes));
    }

    /** The mistake that takes a program out of range on just these runs, but not those beside it. */
    private List<Mistake> behind(Symptom symptom, Predicate<MeasuredRun> includes) {
        List<Input> inputs = select(includes).stream().map(MeasuredRun::input).toList();
        return outputs.blame()
                .filter(blame -> FormFault.INDEX_OUT_OF_RANGE.id().equals(symptom.cause()))
                .flatMap(blame -> blame.ofCrashes(inputs))
                .map(List::of)
                .orElse(List.of());
    }

    private List<FailureGroup> wrongAnswers() {
        Predicate<MeasuredRun> wrong = run -> run.symptoms().contains(Symptom.WRONG_ANSWER);
        List<MeasuredRun> passing = new ArrayList<>(select(wrong.negate()
                .and(run -> run.finished()
                        && run.comparison().orElseThrow().answer().holdsRight())));
        if (outputs.isConfirmed()) {
            return List.of(group(Symptom.WRONG_ANSWER, wrong, passing, blamed()));
        }
        List<FailureGroup> groups = new ArrayList<>();
        List<MeasuredRun> right = List.copyOf(passing);
        List<Comparison> answers =
                outputs.comparisons().stream().filter(Comparison::hasAnswer).toList();
        List<Blame.Partial> partials = outputs.blame().map(Blame::partial).orElse(List.of());
        for (Blame.Partial partial : partials) {
            List<Comparison> named = partial.runs().stream().map(answers::get).toList();
            Predicate<MeasuredRun> explained = wrong.and(run -> run.comparison()
                    .filter(each -> named.contains(each)
                            || each.isPrintedBy(partial.explanation().model()))
                    .isPresent());
            if (runs.stream().anyMatch(explained)) {
                // Mistakes that behave alike reproduce the same runs, and none may be named without the others.
                List<Explanation> alike = partials.stream()
                        .filter(other -> other.runs().equals(partial.runs()))
                        .map(Blame.Partial::explanation)
                        .toList();
                groups.add(group(Symptom.WRONG_ANSWER, explained, right, mistakesOf(alike)));
                passing.addAll(select(explained));
                wrong = wrong.and(explained.negate());
            }
        }
        if (runs.stream().anyMatch(wrong)) {
            groups.addAll(split(group(Symptom.WRONG_ANSWER, wrong, passing, List.of()), passing, MOST_SPLITS));
        }
        return groups;
    }

    /** Rivals that no output tells apart are all named. */
    private List<Mistake> blamed() {
        boolean open = outputs.explanations().get(0).isOpen();
        return mistakesOf(outputs.explanations().stream()
                .filter(each -> each.isOpen() == open)
                .toList());
    }

    private static List<Mistake> mistakesOf(List<Explanation> explanations) {
        return explanations.stream()
                .flatMap(each -> each.mistakes().stream())
                .distinct()
                .toList();
    }

    private List<FailureGroup> split(FailureGroup whole, List<MeasuredRun> passing, int splits) {
        Optional<FailureGroup> part =
                splits == 0 ? Optional.empty() : miscounted(whole, passing).or(() -> certain(whole, passing));
        if (part.isEmpty()) {
            return List.of(whole);
        }
        List<FailureGroup> groups = new ArrayList<>(List.of(part.get()));
        groups.addAll(split(rest(whole, part.get().includes(), passing), passing, splits - 1));
        return groups;
    }

    /** The outputs of the wrong length, if they have a condition that the other wrong ones lack. */
    private Optional<FailureGroup> miscounted(FailureGroup whole, List<MeasuredRun> passing) {
        List<MeasuredRun> others =
                whole.runs().stream().filter(run -> !run.miscounts()).toList();
        if (others.isEmpty() || others.size() == whole.runs().size()) {
            return Optional.empty();
        }
        List<MeasuredRun> counted =
                Stream.concat(passing.stream(), others.stream()).toList();
        return Optional.of(group(whole.symptom(), whole.includes().and(MeasuredRun::miscounts), counted, List.of()))
                .filter(part -> part.settled() && !part.when().equals(whole.when()))
                .filter(part -> others.stream()
                                        .filter(run -> !Condition.allHold(part.when(), run))
                                        .count()
                                * 2
                        > others.size());
    }

    /** The runs that meet a condition under which all fail, if that is the least size or the rest have their own. */
    private Optional<FailureGroup> certain(FailureGroup whole, List<MeasuredRun> passing) {
        if (whole.settled()) {
            return Optional.empty();
        }
        return new ConditionSearch(sizes, true)
                .sufficient(whole.runs(), passing)
                .filter(condition -> condition.isLeastSize()
                        || rest(whole, condition::holds, passing).settled())
                .findFirst()
                .map(condition -> {
                    Predicate<MeasuredRun> includes = whole.includes().and(condition::holds);
                    return new FailureGroup(
                            whole.symptom(),
                            includes,
                            select(includes),
                            List.of(condition),
                            Support.THIS_BUG,
                            List.of(),
                            List.of());
                });
    }

    private FailureGroup rest(FailureGroup whole, Predicate<MeasuredRun> part, List<MeasuredRun> passing) {
        return group(whole.symptom(), whole.includes().and(part.negate()), passing, List.of());
    }

    private FailureGroup group(
            Symptom symptom, Predicate<MeasuredRun> includes, List<MeasuredRun> passing, List<Mistake> mistakes) {
        List<MeasuredRun> failing = select(includes);
        boolean finished = failing.get(0).finished();
        ConditionSearch search = new ConditionSearch(sizes, finished);
        List<Condition> when = search.necessary(failing, passing);
        if (!when.isEmpty()) {
            return new FailureGroup(symptom, includes, failing, when, Support.THIS_BUG, List.of(), mistakes);
        }
        Prerequisites needs = new Prerequisites(
                finished && !passing.isEmpty() ? search.common(failing, passing).toList() : List.of(),
                failing,
                passing);
        Optional<Condition> own = needs.ofThisBug();
        Optional<Condition> extreme = search.extreme(failing, passing).filter(size -> mistakes.isEmpty());
        Optional<Condition> found = own.or(() -> extreme).or(needs::ofAnyBug);
        Support support =
                own.isPresent() ? Support.THIS_BUG : found.equals(extreme) ? Support.TOO_FEW_RUNS : Support.ANY_BUG;
        // A named mistake says more than a condition would, so no runs are spent on finding one.
        List<Condition> candidates = own.isEmpty() && mistakes.isEmpty() ? needs.candidates() : List.of();
        return new FailureGroup(symptom, includes, failing, found.stream().toList(), support, candidates, mistakes);
    }

    private List<MeasuredRun> select(Predicate<MeasuredRun> test) {
        return runs.stream().filter(test).toList();
    }
}
