package dicelab.web.site;

import dicelab.Internal;
import dicelab.diagnosis.Attempt;
import dicelab.diagnosis.Execution;
import dicelab.diagnosis.Execution.Ending;
import dicelab.diagnosis.ProgramDiagnosis;
import dicelab.diagnosis.ProgramRuns;
import dicelab.diagnosis.StudentFile;
import dicelab.diagnosis.kit.RunsFile;
import dicelab.input.Refusal;
import dicelab.puzzle.Input;
import dicelab.puzzle.Puzzle;
import dicelab.puzzle.Puzzles;
import dicelab.store.Kind;
import dicelab.store.StoredRuns;
import dicelab.store.StoredRuns.Run;
import dicelab.web.http.HttpError;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The links of diagnoses. Only runs are stored, and they are diagnosed anew, so that a new mistake reaches old links. */
@Internal
public final class Diagnoses {
    private final Puzzles puzzles;
    private final Permalinks permalinks;
    private final Workloads workloads;

    /** A link's diagnosis, whose runs are those of {@code stored} in the same order. It may be very large. */
    public record Diagnosed(Puzzle puzzle, StoredRuns stored, ProgramDiagnosis diagnosis) {}

    Diagnoses(Puzzles puzzles, Permalinks permalinks, Workloads workloads) {
        this.puzzles = puzzles;
        this.permalinks = permalinks;
        this.workloads = workloads;
    }

    /** Stores one program's runs, whose inputs are stored already, and gives the ID of their diagnosis. */
    public String save(PageRequest request, Puzzle puzzle, StoredRuns runs) throws Refusal {
        byte[] stored =
                runs.write().orElseThrow(() -> Refusal.of("diagnosis.check.too-large", StoredRuns.MOST_MEBIBYTES));
        return permalinks.save(request, Kind.DIAGNOSIS, puzzle.id(), stored);
    }

    /** Every input gets a link, since a later release may find another of them the one to show. */
    public String save(PageRequest request, RunsFile file) throws Refusal {
        List<Run> runs = new ArrayList<>();
        for (Execution run : file.runs().all()) {
            String inputId = permalinks.save(request, run.input());
            runs.add(new Run(
                    1, inputId, run.ending().name(), run.status(), run.time().toMillis(), run.output(), run.errors()));
        }
        StudentFile source = file.runs().file();
        return save(request, file.puzzle(), new StoredRuns(runs, source.name(), source.lines(), file.readsFile()));
    }

    /** A format that this release does not know is a link that it does not know. */
    public StoredRuns runs(String id) {
        workloads.text(permalinks.size(Kind.DIAGNOSIS, id));
        return StoredRuns.read(permalinks.entry(Kind.DIAGNOSIS, id).content()).orElseThrow(HttpError::noLink);
    }

    /** Takes its turn among the searches. The caller keeps what it needs of the result, and lets the rest go. */
    public Diagnosed diagnose(String id) {
        int bytes = permalinks.size(Kind.DIAGNOSIS, id);
        // The steps are known only once the inputs are loaded, which is best done after the wait.
        workloads.diagnosis(bytes, 0);
        StoredRuns stored = runs(id);
        Map<Integer, List<Execution>> rounds = stored.runs().stream()
                .collect(Collectors.groupingBy(
                        Run::round, TreeMap::new, Collectors.mapping(this::execution, Collectors.toList())));
        ProgramRuns runs =
                new ProgramRuns(List.copyOf(rounds.values()), new StudentFile(stored.fileName(), stored.sourceLines()));
        workloads.diagnosis(
                bytes, runs.all().stream().mapToLong(run -> run.input().steps()).sum());
        Puzzle puzzle = puzzles.of(runs.all().get(0).input());
        return new Diagnosed(puzzle, stored, ProgramDiagnosis.of(puzzle, runs));
    }

    private Execution execution(Run run) {
        Input input = permalinks.solution(run.inputId()).input();
        if (run.isPasted()) {
            return ProgramRuns.pasted(new Attempt(input, run.output()));
        }
        return new Execution(
                input,
                Ending.valueOf(run.ending()),
                run.status(),
                run.output(),
                run.errors(),
                Duration.ofMillis(run.millis()));
    }
}
