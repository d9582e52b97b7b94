package dicelab.web.diagnosis;

import dicelab.diagnosis.Comparison;
import dicelab.diagnosis.Diagnosis;
import dicelab.diagnosis.Explanation;
import dicelab.diagnosis.Findings;
import dicelab.diagnosis.MistakeNotes;
import dicelab.puzzle.Mistake;
import dicelab.puzzle.Puzzle;
import dicelab.puzzle.Slip;
import dicelab.store.StoredOutputs.Output;
import dicelab.text.Language;
import dicelab.text.Message;
import dicelab.web.site.CaptionedFigure;
import dicelab.web.site.Page;
import dicelab.web.site.PageRequest;
import dicelab.web.site.Permalinks;
import dicelab.web.site.Urls;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the page of a diagnosis shows.
 *
 * @param unseen if every output is right, the mistakes that could be in the program all the same
 */
record DiagnosisPage(
        Puzzle puzzle,
        Message title,
        boolean right,
        List<Compared> compared,
        @Nullable Message conclusion,
        List<Message> caveats,
        List<Explained> explained,
        List<MistakeNotes> unseen,
        String link,
        String report)
        implements Page {
    private static final int LONGEST_PASTE_SHOWN = 2_000;

    /** One output beside the right one. {@code paste} is its start, for a teacher who is sent the link. */
    record Compared(
            Urls.Result result,
            Message summary,
            boolean right,
            Findings.@Nullable Fault fault,
            Findings.@Nullable Parting parting,
            String paste) {}

    /**
     * One explanation. Those that are only named have no figures.
     *
     * @param form the form that its open mistake takes
     * @param slipLink the step of the slip in the stepper
     */
    record Explained(
            List<MistakeNotes> mistakes,
            @Nullable CaptionedFigure form,
            @Nullable CaptionedFigure slip,
            @Nullable String slipLink) {}

    static DiagnosisPage of(PageRequest request, Permalinks permalinks, Diagnosis diagnosis, List<Output> outputs) {
        Findings findings = new Findings(diagnosis);
        List<Compared> compared = new ArrayList<>();
        for (Comparison comparison : diagnosis.comparisons()) {
            Output output = outputs.get(compared.size());
            compared.add(new Compared(
                    request.urls().result(output.inputId()).inAnyLanguage(),
                    permalinks.solution(output.inputId()).summary(),
                    comparison.isRight(),
                    findings.fault(comparison).orElse(null),
                    findings.parting(comparison).orElse(null),
                    start(output.text())));
        }
        return new DiagnosisPage(
                diagnosis.puzzle(),
                findings.headline(),
                diagnosis.firstWrong().isEmpty(),
                compared,
                findings.conclusion().orElse(null),
                findings.caveats(),
                explained(findings, compared, request.language()),
                notes(diagnosis, diagnosis.unseen()),
                request.shareable(request.urls().diagnosis(request.id())),
                request.urls().report(request.id()));
    }

    public boolean isCheckup() {
        return compared.size() > 1;
    }

    public boolean suggestsCheckup() {
        return !isCheckup() && explained.size() > 1;
    }

    /** Words about a step: the puzzle's own, such as "command", if it has any. */
    public Message term(String name, int step) {
        Message own = Message.of(puzzle.id() + ".terms." + name, step);
        return own.exists() ? own : Message.of("diagnosis.page." + name, step);
    }

    @Override
    public String template() {
        return "diagnosis/page";
    }

    private static List<Explained> explained(Findings findings, List<Compared> compared, Language language) {
        List<Explained> explained = new ArrayList<>();
        for (Explanation explanation : findings.diagnosis().explanations()) {
            List<MistakeNotes> mistakes = notes(findings.diagnosis(), explanation.mistakes());
            if (explained.size() >= Findings.TOLD_IN_FULL) {
                explained.add(new Explained(mistakes, null, null, null));
                continue;
            }
            Slip slip = findings.slip(explanation);
            explained.add(new Explained(
                    mistakes,
                    explanation
                            .model()
                            .openForm()
                            .map(form -> CaptionedFigure.of(form, language))
                            .orElse(null),
                    CaptionedFigure.of(slip.exhibit(), language),
                    compared.get(findings.slipAttempt())
                            .result()
                            .from(slip.start())
                            .at(slip.step())
                            .page()));
        }
        return explained;
    }

    private static List<MistakeNotes> notes(Diagnosis diagnosis, List<Mistake> mistakes) {
        return mistakes.stream()
                .map(mistake -> new MistakeNotes(diagnosis.puzzle(), mistake))
                .toList();
    }

    private static String start(String text) {
        if (text.length() <= LONGEST_PASTE_SHOWN) {
            return text;
        }
        boolean splitsPair = Character.isLowSurrogate(text.charAt(LONGEST_PASTE_SHOWN));
        return text.substring(0, LONGEST_PASTE_SHOWN - (splitsPair ? 1 : 0)) + "…";
    }
}
