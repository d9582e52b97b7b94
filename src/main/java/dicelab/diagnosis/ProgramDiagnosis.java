package dicelab.diagnosis;

import dicelab.Internal;
import dicelab.diagnosis.Execution.Ending;
import dicelab.diagnosis.MeasuredRun.Symptom;
import dicelab.diagnosis.output.FormFault;
import dicelab.puzzle.Mistake;
import dicelab.puzzle.Puzzle;
import dicelab.text.Message;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What a program's runs say about it, in the words that a page and a terminal share. The same runs give the same. */
@Internal
public final class ProgramDiagnosis {
    private final Puzzle puzzle;
    private final ProgramRuns runs;
    private final List<MeasuredRun> measured = new ArrayList<>();
    private final List<FailureGroup> groups;
    private final List<ProgramFailure> failures;
    private final Diagnosis outputs;
    private @Nullable StateCheck states;

    private ProgramDiagnosis(Puzzle puzzle, ProgramRuns runs) {
        this.puzzle = puzzle;
        this.runs = runs;
        Diagnosis compared = Diagnosis.ofRuns(puzzle, runs.all());
        Iterator<Comparison> comparisons = compared.comparisons().iterator();
        Predicate<Execution> repeats = FirstWrongStep.repeatedFailures(TrialInputs.features(puzzle));
        for (Execution run : runs.all()) {
            Comparison comparison = run.ending() == Ending.FINISHED ? comparisons.next() : null;
            // Later inputs may be cut from one that failed, and would count its features over and over.
            boolean planned = measured.size() < KitInputs.count(puzzle) && !repeats.test(run);
            measured.add(new MeasuredRun(run, comparison, compared, runs.file(), planned));
        }
        groups = new FailureGroups(compared, measured).all();
        failures = groups.stream()
                .map(group -> new FailureWords(puzzle, group, measured, runs.file()).failure(groups))
                .toList();
        outputs = groups.stream()
                .flatMap(group -> group.smallest().comparison().stream())
                .findFirst()
                .map(compared::ledBy)
                .orElse(compared);
    }

    public static ProgramDiagnosis of(Puzzle puzzle, ProgramRuns runs) {
        return new ProgramDiagnosis(puzzle, runs);
    }

    public ProgramRuns runs() {
        return runs;
    }

    /**
     * The outputs of the runs that finished, in their order, and the mistakes that explain them. There may be none. Its
     * first wrong output is that of the first failure that has one.
     */
    public Diagnosis outputs() {
        return outputs;
    }

    /** The comparisons and explanations of {@link #outputs()}, in words. */
    public Findings findings() {
        return new Findings(outputs);
    }

    public Verdict verdict() {
        return failures.isEmpty() ? Verdict.CORRECT : failures.get(0).kind();
    }

    /** What became of each run. Unlike the report, it counts a stack trace in an output as a crash. */
    public List<Verdict> outcomes() {
        return measured.stream()
                .map(run -> run.crash().isPresent() ? Verdict.CRASH : run.run().verdict())
                .toList();
    }

    /** The cause, where one is known, in a few words with no full stop. */
    public Message headline() {
        if (failures.isEmpty()) {
            boolean moreToTry = untried().isPresent()
                    || (roundsLeft() > 0 && !outputs.unseen().isEmpty());
            return measured.size() > 1 && moreToTry
                    ? message("so-far")
                    : findings().headline();
        }
        Optional<Condition> size = strengths().builtInSize();
        if (size.isPresent()) {
            return message("size", size.get().words(puzzle));
        }
        FailureGroup first = groups.get(0);
        if (first.symptom().equals(Symptom.WRONG_ANSWER)
                && !outputs.explanations().isEmpty()) {
            return explanationsHeadline();
        }
        if (!first.mistakes().isEmpty()) {
            return findings().seen(first.mistakes(), "").orElse(message("one-cause", titles(first.mistakes())));
        }
        Optional<Integer> wrongState = states().filter(
                        check -> failures.get(0).run().equals(check.run()))
                .flatMap(StateCheck::firstWrongStep);
        if (wrongState.isPresent() && first.symptom().equals(Symptom.WRONG_ANSWER)) {
            return Message.of(puzzle.id() + ".dbg.headline", wrongState.get());
        }
        Message title = failures.get(0).title();
        return first.settled() && first.when().size() == 1
                ? message("when", title, new FailureWords(puzzle, first, measured, runs.file()).when())
                : title;
    }

    /** One for each way in which the program fails, the one that teaches most first. */
    public List<ProgramFailure> failures() {
        return failures;
    }

    /** The fault of form in a failure's output, unless its advice or an earlier failure tells of that. */
    public Optional<Findings.Fault> fault(ProgramFailure failure) {
        Optional<FormFault> own = formFault(failure);
        boolean told = failures.subList(0, failures.indexOf(failure)).stream()
                .anyMatch(earlier -> formFault(earlier).equals(own));
        return own.isEmpty() || told
                ? Optional.empty()
                : Optional.ofNullable(failure.comparison()).flatMap(findings()::fault);
    }

    /** Where a failure's output parts from the right one. A wrong answer behind a fault of form is a failure of its own. */
    public Optional<Findings.Parting> parting(ProgramFailure failure) {
        List<Symptom> symptoms =
                groups.get(failures.indexOf(failure)).smallest().symptoms();
        boolean toldApart = failure.cause() != null && symptoms.contains(Symptom.WRONG_ANSWER);
        return Optional.ofNullable(failure.comparison())
                .filter(comparison -> !toldApart)
                .flatMap(findings()::parting);
    }

    /** Sentences on what a program that fails gets right. */
    public List<Message> getsRight() {
        return strengths().sentences();
    }

    /** A sentence on the kinds of input that no run has tried. */
    public Optional<Message> untried() {
        return new Rounds(outputs, measured, groups).untried();
    }

    /** Empty after the last round, or if no input would help. It is worked out on each call. */
    public Optional<NextInput> next() {
        return new Rounds(outputs, measured, groups).next(roundsLeft());
    }

    /** What its {@code dbg} lines show, or the offer of one. */
    public Optional<StateCheck> states() {
        if (states == null) {
            states = StateCheck.of(outputs, runs.all(), failures).orElse(null);
        }
        return Optional.ofNullable(states);
    }

    public ProgramReport report() {
        boolean finished = failures.isEmpty() || failures.get(0).comparison() != null;
        Report summary = finished ? outputs.report() : new Report(verdict(), null, List.of(), null);
        String confidence = outputs.isConfirmed() ? "confirmed" : "tentative";
        return new ProgramReport(
                summary,
                summary.explanations().isEmpty() ? null : confidence,
                failures.stream().map(ProgramReport.Entry::of).toList(),
                states().flatMap(StateCheck::firstWrongStep).orElse(null));
    }

    List<FailureGroup> groups() {
        return groups;
    }

    /** Reads a further run as it did the others, so that a group can say whether it includes it. */
    MeasuredRun measure(Execution run) {
        Comparison comparison = run.ending() == Ending.FINISHED ? Diagnosis.compare(puzzle, run) : null;
        return new MeasuredRun(run, comparison, outputs, runs.file(), false);
    }

    private Optional<FormFault> formFault(ProgramFailure failure) {
        return Optional.ofNullable(failure.comparison())
                .filter(comparison -> failure.advice() == null)
                .flatMap(outputs::faultOf);
    }

    private int roundsLeft() {
        return Rounds.MOST + 1 - runs.rounds().size();
    }

    private Strengths strengths() {
        return new Strengths(
                puzzle,
                measured,
                outputs.explanations().stream().limit(1).map(Explanation::model).toList());
    }

    private Message explanationsHeadline() {
        Message causes = outputs.explanations().stream()
                .limit(2)
                .map(each -> titles(each.mistakes()))
                .reduce((one, other) -> message(outputs.explanations().size() > 2 ? "or-others" : "or", one, other))
                .orElseThrow();
        String guess = outputs.explanations().size() == 1 ? "weak-guess" : "weak-guesses";
        String claim = outputs.isConfirmed() ? "cause" : outputs.isWeakGuess() ? guess : "guess";
        return findings().seen(outputs.confirmedAlone(), "").orElse(message(claim, causes));
    }

    private Message titles(List<Mistake> mistakes) {
        Message first = new MistakeNotes(puzzle, mistakes.get(0)).title();
        return mistakes.size() == 1 ? first : message("and-more", first, mistakes.size() - 1);
    }

    private static Message message(String key, Object... arguments) {
        return Message.of("diagnosis.failure.headline." + key, arguments);
    }
}
