package dicelab.diagnosis;

import dicelab.diagnosis.Runner.Stage;
import dicelab.puzzle.Chance;
import dicelab.puzzle.Input;
import dicelab.puzzle.InputFeatures;
import dicelab.puzzle.Puzzle;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Decides what a trial runs: it finds every way of failing, then shrinks each, tests its conditions and confirms it. */
final class Investigation {
    /** Of the trial's runs, these are left to test conditions, to settle explanations and to confirm failures. */
    private static final int KEPT_BACK = 90;

    private static final int KEPT_TO_CONFIRM = 14;

    /** No condition can be told from fewer. */
    private static final int FEWEST_HANGS = 4;

    private static final int SHRUNK_GROUPS = 6;
    private static final int MOST_PASSES = 4;

    /** Runs of more steps are slow and bulky. A failure that needs them gets enough to find its threshold. */
    private static final int VERY_LONG = 1_000;

    private static final int RUNS_FOR_A_THRESHOLD = 60;

    private final Puzzle puzzle;
    private final Chance chance;
    private final TrialRuns runs;
    private ProgramDiagnosis diagnosis;

    Investigation(Puzzle puzzle, Chance chance, TrialRuns runs) throws IOException, InterruptedException {
        this.puzzle = puzzle;
        this.chance = chance;
        this.runs = runs;
        search();
        diagnosis = diagnose();
    }

    ProgramDiagnosis finish() throws IOException, InterruptedException {
        if (!diagnosis.groups().isEmpty()) {
            shrink();
            testConditions();
            settleExplanations();
            findFirstWrongStep();
            confirm();
        }
        return diagnosis;
    }

    /** All of the kit's inputs, whatever fails. Only a program that passes those needs more to find its fault. */
    private void search() throws IOException, InterruptedException {
        List<Input> plan = new ArrayList<>(KitInputs.of(puzzle));
        List<Input> hangs = new ArrayList<>();
        boolean failed = false;
        while (!plan.isEmpty() && runs.isWithin(Trial.MAX_RUNS, hangs.size() < FEWEST_HANGS ? TrialRuns.PATIENCE : 1)) {
            Execution run = runs.run(plan.remove(0), Stage.SEARCHING);
            failed |= run.failed();
            if (run.wasStopped()) {
                hangs.add(run.input());
                putOffTheLike(hangs, plan);
            }
        }
        for (Iterator<Input> more = TrialInputs.of(puzzle, chance); !failed && more.hasNext(); ) {
            Input input = more.next();
            failed = !runs.tried(input) && runs.run(input, Stage.SEARCHING).failed();
        }
    }

    /** Few hangs can be waited for, so the inputs that share the hangs' size or all their features go last. */
    private void putOffTheLike(List<Input> hangs, List<Input> plan) {
        InputFeatures features = puzzle.generator().inputFeatures();
        List<Map<String, Integer>> hung = hangs.stream().map(features::measure).toList();
        List<Condition> shared = hung.get(0).keySet().stream()
                .map(Condition::some)
                .filter(condition -> hung.stream().allMatch(condition::holds))
                .toList();
        IdentityHashMap<Input, Integer> likeness = new IdentityHashMap<>();
        for (Input input : plan) {
            Map<String, Integer> values = features.measure(input);
            boolean sameSize = hangs.stream().allMatch(hang -> hang.size() == input.size());
            likeness.put(input, (shared.stream().allMatch(each -> each.holds(values)) ? 2 : 0) + (sameSize ? 1 : 0));
        }
        plan.sort(Comparator.<Input>comparingInt(input -> likeness.getOrDefault(input, 0))
                .thenComparingInt(Input::size));
    }

    /** Each group may use half of the runs that are left, and the last all of them. */
    private void shrink() throws IOException, InterruptedException {
        List<FailureGroup> groups =
                diagnosis.groups().stream().limit(SHRUNK_GROUPS).toList();
        for (int i = 0; i < groups.size(); i++) {
            FailureGroup group = groups.get(i);
            int share = (Trial.MAX_RUNS - KEPT_BACK - runs.count()) / (i == groups.size() - 1 ? 1 : 2);
            int upTo = runs.count() + (needsLength(group) ? Math.min(share, RUNS_FOR_A_THRESHOLD) : share);
            new Shrinker(
                            puzzle.generator(),
                            chance,
                            runs,
                            upTo,
                            run -> group.includes().test(diagnosis.measure(run)),
                            group.smallest().run())
                    .shrink();
        }
    }

    private boolean needsLength(FailureGroup group) {
        String steps = puzzle.generator().inputFeatures().sizes().get(0);
        return group.when().stream()
                .anyMatch(each -> each.feature().equals(steps)
                        && each.relation() == Condition.Relation.AT_LEAST
                        && each.number() > VERY_LONG);
    }

    /** A condition that falls may give way to another, which is then tested in its turn. */
    private void testConditions() throws IOException, InterruptedException {
        Refutation refutation =
                new Refutation(puzzle.generator(), chance, runs, Trial.MAX_RUNS - KEPT_TO_CONFIRM - Rounds.MOST);
        int passes = 1;
        while (refutation.test(rediagnose()) && passes < MOST_PASSES) {
            passes++;
        }
    }

    private void settleExplanations() throws IOException, InterruptedException {
        for (int round = 0; round < Rounds.MOST; round++) {
            Optional<Input> next = rediagnose().outputs().blame().flatMap(Blame::next);
            if (next.isEmpty() || !mayRun(next.get(), Trial.MAX_RUNS - KEPT_TO_CONFIRM)) {
                return;
            }
            runs.run(next.get(), Stage.DIAGNOSING);
        }
    }

    /** Halves, then checks every earlier stop. One that is wrong takes the failure's place, as the smaller input. */
    private void findFirstWrongStep() throws IOException, InterruptedException {
        for (boolean more = true; more; ) {
            Iterator<Input> stops = FirstWrongStep.of(rediagnose().outputs()).stream()
                    .flatMap(search -> Stream.concat(search.narrowing().stream(), search.unchecked()))
                    .map(NextInput::input)
                    .iterator();
            more = false;
            while (stops.hasNext() && !more) {
                Input stop = stops.next();
                more = mayRun(stop, Trial.MAX_RUNS - KEPT_TO_CONFIRM / 2)
                        && runs.run(stop, Stage.DIAGNOSING).failed();
            }
        }
    }

    /** Until the input that is shown for each failure has failed in a new process, under the user's own limit. */
    private void confirm() throws IOException, InterruptedException {
        for (List<FailureGroup> doubted = doubted(); !doubted.isEmpty(); doubted = doubted()) {
            for (FailureGroup group : doubted) {
                Execution run = group.smallest().run();
                if (runs.count() >= Trial.MAX_RUNS) {
                    runs.forget(each -> group.runs().stream()
                            .anyMatch(member -> member.run().equals(each)));
                } else if (runs.isInDoubt(run)) {
                    runs.repeat(run, Stage.DIAGNOSING);
                }
            }
        }
    }

    private List<FailureGroup> doubted() {
        return rediagnose().groups().stream()
                .filter(group -> runs.isInDoubt(group.smallest().run()))
                .toList();
    }

    private boolean mayRun(Input input, int upTo) {
        return runs.isWithin(upTo, TrialRuns.PATIENCE) && !runs.tried(input);
    }

    private ProgramDiagnosis rediagnose() {
        if (!diagnosis.runs().all().equals(runs.all())) {
            diagnosis = diagnose();
        }
        return diagnosis;
    }

    private ProgramDiagnosis diagnose() {
        return ProgramDiagnosis.of(puzzle, ProgramRuns.of(runs.all()));
    }
}
