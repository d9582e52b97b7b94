package dicelab.web.site;

import dicelab.Internal;
import dicelab.diagnosis.Attempt;
import dicelab.diagnosis.Diagnosis;
import dicelab.input.Refusal;
import dicelab.puzzle.Input;
import dicelab.puzzle.Puzzle;
import dicelab.puzzle.Puzzles;
import dicelab.store.Kind;
import dicelab.store.StoredOutputs;
import dicelab.store.StoredOutputs.Output;
import dicelab.text.Message;
import dicelab.web.http.HttpError;
import dicelab.web.http.Reply;
import java.util.List;
import java.util.function.BiFunction;

/** The links of diagnoses. Only runs are stored, and they are diagnosed anew, so that a new mistake reaches old links. */
@Internal
public final class Diagnoses {
    private final Puzzles puzzles;
    private final Permalinks permalinks;
    private final Workloads workloads;

    Diagnoses(Puzzles puzzles, Permalinks permalinks, Workloads workloads) {
        this.puzzles = puzzles;
        this.permalinks = permalinks;
        this.workloads = workloads;
    }

    /** Stores one program's outputs, and gives the ID of their diagnosis. */
    public String save(PageRequest request, Puzzle puzzle, List<Output> outputs) throws Refusal {
        byte[] stored = StoredOutputs.write(outputs)
                .orElseThrow(() -> new Refusal(
                        Message.of("diagnosis.check.too-large", StoredOutputs.MOST_MEBIBYTES),
                        Message.of("diagnosis.check.too-large.mend")));
        return permalinks.save(request, Kind.DIAGNOSIS, puzzle.id(), stored);
    }

    /** The entry is read twice, since only its inputs tell how much memory the search needs. */
    public Reply diagnose(String id, BiFunction<Diagnosis, List<Output>, Reply> show) {
        int bytes = permalinks.size(Kind.DIAGNOSIS, id);
        workloads.text(bytes);
        long steps =
                outputs(id).stream().mapToLong(output -> input(output).steps()).sum();
        workloads.diagnosis(bytes, steps);
        List<Output> outputs = outputs(id);
        List<Attempt> attempts = outputs.stream()
                .map(output -> new Attempt(input(output), output.text()))
                .toList();
        return show.apply(Diagnosis.of(puzzles.of(attempts.get(0).input()), attempts), outputs);
    }

    /** A format that this release does not know is a link that it does not know. */
    private List<Output> outputs(String id) {
        return StoredOutputs.read(permalinks.entry(Kind.DIAGNOSIS, id).content())
                .orElseThrow(HttpError::noLink);
    }

    private Input input(Output output) {
        return permalinks.solution(output.inputId()).input();
    }
}
