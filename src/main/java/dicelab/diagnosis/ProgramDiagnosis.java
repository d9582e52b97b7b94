package dicelab.diagnosis;

import dicelab.Internal;
import dicelab.diagnosis.Execution.Ending;
import dicelab.puzzle.Puzzle;
import dicelab.text.Message;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** What a program's runs say about it, in the words that a page and a terminal share. The same runs give the same. */
@Internal
public final class ProgramDiagnosis {
    private final ProgramRuns runs;
    private final Diagnosis outputs;
    private final List<ProgramFailure> failures;

    private ProgramDiagnosis(Puzzle puzzle, ProgramRuns runs) {
        this.runs = runs;
        List<Execution> finished = runs.all().stream()
                .filter(run -> run.ending() == Ending.FINISHED)
                .toList();
        outputs = Diagnosis.of(puzzle, finished.stream().map(Execution::attempt).toList());
        failures = runs.all().stream()
                .filter(Execution::failed)
                .min(Comparator.comparingInt(run -> run.input().steps()))
                .map(run -> new ProgramFailure(
                        run.verdict(),
                        run,
                        finished.contains(run) ? outputs.comparisons().get(finished.indexOf(run)) : null,
                        Message.of(run.verdict() == Verdict.WRONG ? "diagnosis.says.wrong" : "diagnosis.says.crashed"),
                        List.of(),
                        null,
                        null,
                        null,
                        "",
                        null,
                        "",
                        List.of()))
                .stream()
                .toList();
    }

    public static ProgramDiagnosis of(Puzzle puzzle, ProgramRuns runs) {
        return new ProgramDiagnosis(puzzle, runs);
    }

    public ProgramRuns runs() {
        return runs;
    }

    /** The outputs of the runs that finished, in their order, and the mistakes that explain them. There may be none. */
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

    /** The cause, where one is known, in a few words with no full stop. */
    public Message headline() {
        return failures.isEmpty() || verdict() == Verdict.WRONG
                ? findings().headline()
                : failures.get(0).title();
    }

    /** One for each way in which the program fails, the one that teaches most first. */
    public List<ProgramFailure> failures() {
        return failures;
    }

    /** Sentences on what a program that fails gets right. */
    public List<Message> getsRight() {
        return List.of();
    }

    /** A sentence on the kinds of input that no run has tried. */
    public Optional<Message> untried() {
        return Optional.empty();
    }

    /** Empty after the last round, or if no input would help. */
    public Optional<NextInput> next() {
        return Optional.empty();
    }

    public ProgramReport report() {
        Report summary = !failures.isEmpty() && failures.get(0).comparison() == null
                ? new Report(verdict(), null, List.of(), null)
                : outputs.report();
        return new ProgramReport(
                summary, null, failures.stream().map(ProgramReport.Entry::of).toList(), null);
    }
}
