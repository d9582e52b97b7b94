package dicelab.web.diagnosis;

import dicelab.diagnosis.Comparison;
import dicelab.diagnosis.Explanation;
import dicelab.diagnosis.Findings;
import dicelab.diagnosis.MistakeNotes;
import dicelab.puzzle.Mistake;
import dicelab.puzzle.Puzzle;
import dicelab.puzzle.Slip;
import dicelab.web.site.ViewChoices;
import dicelab.web.site.ViewOption;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One explanation. Those that are only named have no pictures.
 *
 * @param form the form that its open mistake takes
 */
record ExplanationView(
        List<MistakeNotes> mistakes,
        @Nullable DrawnExhibit form,
        @Nullable SlipView slip) {

    /**
     * Where the state first goes wrong in one run.
     *
     * @param showsAt the step at which the output first does, if any one step prints that line
     * @param choices those that make the stepper run this very program; none where its ids would give another form
     */
    record SlipView(
            RunView run,
            @Nullable String start,
            int step,
            @Nullable Integer showsAt,
            ViewChoices choices,
            DrawnExhibit picture) {}

    static List<ExplanationView> allOf(Findings findings, RunViews runs) {
        List<ExplanationView> views = new ArrayList<>();
        for (Explanation explanation : findings.diagnosis().explanations()) {
            List<MistakeNotes> mistakes = notes(findings.diagnosis().puzzle(), explanation.mistakes());
            views.add(
                    views.size() >= Findings.TOLD_IN_FULL
                            ? new ExplanationView(mistakes, null, null)
                            : new ExplanationView(
                                    mistakes,
                                    explanation
                                            .model()
                                            .openForm()
                                            .map(DrawnExhibit::of)
                                            .orElse(null),
                                    slip(findings, explanation, runs)));
        }
        return views;
    }

    static List<MistakeNotes> notes(Puzzle puzzle, List<Mistake> mistakes) {
        return mistakes.stream()
                .map(mistake -> new MistakeNotes(puzzle, mistake))
                .toList();
    }

    long characters() {
        return DrawnExhibit.characters(form) + (slip == null ? 0 : DrawnExhibit.characters(slip.picture()));
    }

    private static SlipView slip(Findings findings, Explanation explanation, RunViews runs) {
        Slip slip = findings.slip(explanation);
        Comparison comparison = findings.diagnosis().comparisons().get(findings.slipAttempt());
        return new SlipView(
                runs.on(comparison.input()),
                slip.start(),
                slip.step(),
                findings.parting(comparison).map(Findings.Parting::step).orElse(null),
                ViewChoices.NONE.with(
                        ViewOption.MISTAKE,
                        explanation.idsThatRepeat(findings.diagnosis().puzzle(), comparison.input(), slip)),
                DrawnExhibit.of(slip.exhibit()));
    }
}
