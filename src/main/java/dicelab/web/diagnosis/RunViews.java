package dicelab.web.diagnosis;

import dicelab.diagnosis.Execution;
import dicelab.diagnosis.Verdict;
import dicelab.puzzle.Input;
import dicelab.puzzle.Solution;
import dicelab.store.StoredRuns;
import dicelab.text.Message;
import dicelab.web.site.Diagnoses;
import dicelab.web.site.Permalinks;
import java.util.ArrayList;
import java.util.List;

/** Finds the view of a run that a diagnosis speaks of. */
final class RunViews {
    private final Permalinks permalinks;
    private final List<Execution> executions;
    private final List<RunView> views = new ArrayList<>();

    RunViews(Diagnoses.Diagnosed diagnosed, Permalinks permalinks) {
        this.permalinks = permalinks;
        executions = diagnosed.diagnosis().runs().all();
        List<Verdict> outcomes = diagnosed.diagnosis().outcomes();
        for (StoredRuns.Run run : diagnosed.stored().runs()) {
            Message summary = permalinks.solution(run.inputId()).summary();
            views.add(RunView.of(views.size() + 1, run, summary, outcomes.get(views.size())));
        }
    }

    List<RunView> all() {
        return views;
    }

    RunView of(Execution run) {
        return executions.contains(run) ? views.get(executions.indexOf(run)) : on(run.input());
    }

    /** The first run on an input. */
    RunView on(Input input) {
        return views.get(executions.stream().map(Execution::input).toList().indexOf(input));
    }

    Solution solution(RunView run) {
        return permalinks.solution(run.inputId());
    }
}
