package dicelab.web;

import dicelab.diagnosis.Attempt;
import dicelab.diagnosis.Diagnosis;
import dicelab.puzzle.Input;
import dicelab.puzzle.Puzzle;
import dicelab.store.Kind;
import dicelab.web.StoredOutputs.Output;
import java.util.List;
import java.util.function.BiFunction;

/** A diagnosis, as a page and as JSON. It is made anew from the stored outputs, so a new mistake reaches old links. */
record DiagnosisPage(Site site) {
    /** Stored outputs are held compressed, as bytes, and as text of up to two bytes a character. */
    private static final int COPIES_OF_AN_OUTPUT = 5;

    /** The right output, a few readings of the given one, and a model's board. */
    private static final int BYTES_A_STEP = 40;

    /** About eight searches share the lane for small jobs, so that they leave the processor to other pages too. */
    private static final int BYTES_A_SEARCH = 900_000;

    void addTo(Routes routes) {
        routes.page("/c/{id}", visit -> diagnose(visit, (diagnosis, outputs) -> page(visit, diagnosis, outputs)));
        routes.page(
                "/c/{id}/report.json",
                visit -> diagnose(
                        visit,
                        (diagnosis, outputs) ->
                                Reply.of("application/json", diagnosis.report().json() + "\n")));
    }

    private Reply page(Visit visit, Diagnosis diagnosis, List<Output> outputs) {
        DiagnosisView view = new DiagnosisView(visit, site.links(), diagnosis, outputs);
        return site.templates().page(visit, "diagnosis/page", view.title(), view.model());
    }

    /** The entry is read twice, since only its inputs tell how much memory the search needs. */
    private Reply diagnose(Visit visit, BiFunction<Diagnosis, List<Output>, Reply> show) {
        String id = Links.canonical(visit.variable("id"));
        long forOutputs = (long) COPIES_OF_AN_OUTPUT * site.links().size(Kind.DIAGNOSIS, id);
        long steps;
        try (Budget.Lease unused = site.work().lease(forOutputs)) {
            steps = outputs(id).stream()
                    .mapToLong(output -> input(output).steps())
                    .sum();
        }
        try (Budget.Lease unused = site.work().lease(forOutputs + BYTES_A_STEP * steps + BYTES_A_SEARCH)) {
            List<Output> outputs = outputs(id);
            List<Attempt> attempts = outputs.stream()
                    .map(output -> new Attempt(input(output), output.text()))
                    .toList();
            Puzzle puzzle = site.puzzles().of(attempts.get(0).input());
            return show.apply(Diagnosis.of(puzzle, attempts), outputs);
        }
    }

    private List<Output> outputs(String id) {
        return StoredOutputs.read(site.links().entry(Kind.DIAGNOSIS, id).content());
    }

    private Input input(Output output) {
        return site.links().solution(output.inputId()).input();
    }
}
