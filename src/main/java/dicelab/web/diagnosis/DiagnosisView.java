package dicelab.web.diagnosis;

import static java.nio.charset.StandardCharsets.UTF_8;

import dicelab.diagnosis.Findings;
import dicelab.diagnosis.MistakeNotes;
import dicelab.diagnosis.ProgramDiagnosis;
import dicelab.diagnosis.Verdict;
import dicelab.puzzle.Puzzle;
import dicelab.text.Message;
import dicelab.web.http.Reply;
import dicelab.web.site.Diagnoses;
import dicelab.web.site.Permalinks;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that is ever shown of a diagnosis, in no one language. Unlike the diagnosis it is small, whatever the outputs
 * were, so that it can be computed once and kept.
 *
 * @param moreFailures how many are only in the report
 * @param explanationLeads whether the cause in the headline is an explanation's, whose picture then comes first
 * @param unseen if every output is right, the mistakes that could be in the program all the same
 * @param pasted whether the first round was pasted by hand
 * @param report the JSON
 */
record DiagnosisView(
        Puzzle puzzle,
        Message headline,
        List<FailureView> failures,
        int moreFailures,
        @Nullable Message conclusion,
        List<Message> caveats,
        List<ExplanationView> explanations,
        boolean explanationLeads,
        @Nullable StateView states,
        List<MistakeNotes> unseen,
        List<Message> getsRight,
        @Nullable Message untried,
        @Nullable NextView next,
        List<RunView> runs,
        boolean pasted,
        boolean readsFile,
        Reply report) {

    /** A check-up with all its rounds. More are listed on a page of their own. */
    static final int MOST_RUNS_LISTED = 10;

    private static final int MOST_FAILURES_SHOWN = 8;
    private static final int BYTES_A_RUN = 400;
    private static final int BYTES_OF_WORDS = 8_000;

    static DiagnosisView of(Diagnoses.Diagnosed diagnosed, Permalinks permalinks) {
        ProgramDiagnosis diagnosis = diagnosed.diagnosis();
        Findings findings = diagnosis.findings();
        RunViews runs = new RunViews(diagnosed, permalinks);
        List<ExplanationView> explanations = ExplanationView.allOf(findings, runs);
        boolean explained = !explanations.isEmpty()
                && diagnosis.verdict() == Verdict.WRONG
                && diagnosis.failures().get(0).cause() == null;
        List<FailureView> failures = new ArrayList<>();
        diagnosis.failures().stream()
                .limit(MOST_FAILURES_SHOWN)
                .forEach(each -> failures.add(FailureView.of(each, diagnosis, runs, failures.isEmpty() && !explained)));
        // What right outputs show is beside the point where other runs crash.
        boolean concludes =
                failures.isEmpty() || diagnosis.outputs().firstWrong().isPresent();
        return new DiagnosisView(
                diagnosed.puzzle(),
                diagnosis.headline(),
                failures,
                diagnosis.failures().size() - failures.size(),
                concludes ? findings.conclusion().orElse(null) : null,
                findings.caveats(),
                explanations,
                explained,
                diagnosis.states().map(check -> StateView.of(check, runs)).orElse(null),
                ExplanationView.notes(
                        diagnosed.puzzle(),
                        failures.isEmpty() ? diagnosis.outputs().unseen() : List.of()),
                diagnosis.getsRight(),
                diagnosis.untried().orElse(null),
                diagnosis
                        .next()
                        .map(next -> NextView.of(next, runs.all().size() + 1))
                        .orElse(null),
                runs.all().size() <= MOST_RUNS_LISTED
                        ? runs.all()
                        : runs.all().stream().map(RunView::withoutTexts).toList(),
                diagnosed.stored().runs().get(0).isPasted(),
                diagnosed.stored().readsFile(),
                Reply.compressed(
                        "application/json", out -> out.write((diagnosis.report().json() + "\n").getBytes(UTF_8))));
    }

    /** About how much memory it holds. */
    long bytes() {
        long characters = failures.stream().mapToLong(FailureView::characters).sum()
                + explanations.stream().mapToLong(ExplanationView::characters).sum()
                + (states == null ? 0 : states.characters())
                + runs.stream().mapToLong(RunView::characters).sum();
        return 2 * characters
                + (long) BYTES_A_RUN * runs.size()
                + BYTES_OF_WORDS
                + report.size()
                + (next == null ? 0 : next.bytes());
    }
}
