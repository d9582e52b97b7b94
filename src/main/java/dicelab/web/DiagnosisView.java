package dicelab.web;

import dicelab.diagnosis.Comparison;
import dicelab.diagnosis.Diagnosis;
import dicelab.diagnosis.Explanation;
import dicelab.diagnosis.Findings;
import dicelab.diagnosis.MistakeNotes;
import dicelab.puzzle.Mistake;
import dicelab.puzzle.Slip;
import dicelab.text.Message;
import dicelab.web.StoredOutputs.Output;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the page of a diagnosis shows. */
final class DiagnosisView {
    private static final int LONGEST_PASTE_SHOWN = 2_000;

    private final Visit visit;
    private final Links links;
    private final Diagnosis diagnosis;
    private final Findings findings;
    private final List<Output> outputs;

    /**
     * One output beside the right one.
     *
     * @param path the result of its input
     * @param paste the start of the output, for a teacher who is sent the link
     */
    record Compared(
            String path,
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
            @Nullable Plate form,
            @Nullable Plate slip,
            @Nullable String slipLink) {}

    DiagnosisView(Visit visit, Links links, Diagnosis diagnosis, List<Output> outputs) {
        this.visit = visit;
        this.links = links;
        this.diagnosis = diagnosis;
        this.findings = new Findings(diagnosis);
        this.outputs = outputs;
    }

    Message title() {
        return findings.headline();
    }

    Map<String, Object> model() {
        String path = "/c/" + Links.canonical(visit.variable("id"));
        Map<String, Object> model = new HashMap<>();
        model.put("puzzle", diagnosis.puzzle().id());
        model.put("path", visit.base() + path);
        model.put("link", visit.shareable(path));
        model.put("right", diagnosis.firstWrong().isEmpty());
        model.put("isCheckup", outputs.size() > 1);
        model.put(
                "suggestsCheckup",
                outputs.size() == 1 && diagnosis.explanations().size() > 1);
        model.put("compared", compared());
        findings.conclusion().ifPresent(conclusion -> model.put("conclusion", conclusion));
        model.put("caveats", findings.caveats());
        model.put("explained", explained());
        model.put("unseen", notes(diagnosis.unseen()));
        return model;
    }

    private List<Compared> compared() {
        List<Compared> compared = new ArrayList<>();
        for (Comparison comparison : diagnosis.comparisons()) {
            Output output = outputs.get(compared.size());
            compared.add(new Compared(
                    resultPath(output),
                    links.solution(output.inputId()).summary(),
                    comparison.isRight(),
                    findings.fault(comparison).orElse(null),
                    findings.parting(comparison).orElse(null),
                    start(output.text())));
        }
        return compared;
    }

    private List<Explained> explained() {
        List<Explained> explained = new ArrayList<>();
        for (Explanation explanation : diagnosis.explanations()) {
            List<MistakeNotes> mistakes = notes(explanation.mistakes());
            if (explained.size() >= Findings.TOLD_IN_FULL) {
                explained.add(new Explained(mistakes, null, null, null));
                continue;
            }
            Slip slip = findings.slip(explanation);
            String start = slip.start() == null ? "?" : "?start=" + slip.start() + "&";
            explained.add(new Explained(
                    mistakes,
                    explanation
                            .model()
                            .openForm()
                            .map(form -> Plate.of(form, visit))
                            .orElse(null),
                    Plate.of(slip.exhibit(), visit),
                    resultPath(outputs.get(findings.slipAttempt())) + start + "step=" + slip.step()));
        }
        return explained;
    }

    private List<MistakeNotes> notes(List<Mistake> mistakes) {
        return mistakes.stream()
                .map(mistake -> new MistakeNotes(diagnosis.puzzle(), mistake))
                .toList();
    }

    private String resultPath(Output output) {
        return visit.base() + "/r/" + output.inputId();
    }

    private static String start(String text) {
        if (text.length() <= LONGEST_PASTE_SHOWN) {
            return text;
        }
        boolean splitsPair = Character.isLowSurrogate(text.charAt(LONGEST_PASTE_SHOWN));
        return text.substring(0, LONGEST_PASTE_SHOWN - (splitsPair ? 1 : 0)) + "…";
    }
}
