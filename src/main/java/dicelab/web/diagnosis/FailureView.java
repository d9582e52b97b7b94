package dicelab.web.diagnosis;

import dicelab.diagnosis.Findings;
import dicelab.diagnosis.MistakeNotes;
import dicelab.diagnosis.ProgramDiagnosis;
import dicelab.diagnosis.ProgramFailure;
import dicelab.diagnosis.Verdict;
import dicelab.puzzle.Exhibit;
import dicelab.puzzle.Input;
import dicelab.puzzle.Mistake;
import dicelab.puzzle.Solution;
import dicelab.puzzle.Trace;
import dicelab.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One way in which a program fails, with the smallest run that shows it. See {@link ProgramFailure}.
 *
 * @param mistakes those that account for it and that no explanation names
 * @param input null if it is too long to show
 * @param picture what a right program does where this one fails; null where another picture leads the page
 */
record FailureView(
        Verdict kind,
        Message title,
        @Nullable Message condition,
        @Nullable Message advice,
        String message,
        @Nullable Integer line,
        String lineText,
        List<MistakeNotes> mistakes,
        RunView run,
        @Nullable String input,
        Findings.@Nullable Fault fault,
        Findings.@Nullable Parting parting,
        @Nullable DrawnExhibit picture) {
    private static final int LONGEST_QUOTE = 500;
    private static final int LONGEST_INPUT = 600;

    static FailureView of(ProgramFailure failure, ProgramDiagnosis diagnosis, RunViews runs, boolean pictured) {
        Findings.Parting parting = diagnosis
                .parting(failure)
                // Beside a pasted error, only the step at which the output stops is news.
                .filter(each -> failure.message().isEmpty() || each.step() != null)
                .orElse(null);
        List<Mistake> unnamed = new ArrayList<>(failure.mistakes());
        diagnosis.outputs().explanations().forEach(explanation -> unnamed.removeAll(explanation.mistakes()));
        RunView run = runs.of(failure.run());
        boolean formOnly = failure.kind() == Verdict.WRONG && failure.message().isEmpty() && parting == null;
        return new FailureView(
                failure.kind(),
                failure.title(),
                failure.condition(),
                failure.advice(),
                RunView.Excerpt.of(failure.message(), LONGEST_QUOTE).text(),
                failure.line(),
                RunView.Excerpt.of(failure.lineText(), LONGEST_QUOTE).text(),
                ExplanationView.notes(diagnosis.outputs().puzzle(), unnamed),
                run,
                shortText(failure.run().input(), LONGEST_INPUT),
                diagnosis.fault(failure).orElse(null),
                parting,
                pictured && !formOnly ? picture(runs.solution(run), parting) : null);
    }

    /** An input's text, or null if it has more characters than this. */
    static @Nullable String shortText(Input input, int most) {
        String text = input.steps() > most ? null : input.inputText();
        return text == null || text.length() > most ? null : text;
    }

    long characters() {
        return 2 * LONGEST_QUOTE + LONGEST_INPUT + run.characters() + DrawnExhibit.characters(picture);
    }

    /** A wrong answer that no one step prints is made by the last. A crash tells no step, so its input is shown. */
    private static DrawnExhibit picture(Solution solution, Findings.@Nullable Parting parting) {
        int step = parting == null
                ? 0
                : Objects.requireNonNullElse(parting.step(), solution.input().steps());
        Trace trace = solution.trace();
        return DrawnExhibit.of(new Exhibit(trace.sentence(step), language -> trace.figure(step, language)));
    }
}
