package dicelab.diagnosis;

import dicelab.diagnosis.Runner.Stage;
import dicelab.puzzle.Chance;
import dicelab.puzzle.Generator;
import dicelab.puzzle.Input;
import java.io.IOException;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Looks for the simplest input on which a program still fails in the same way. */
final class Shrinker {
    /** After this many cuts in a row that did not work, a way of cutting gives way to the next. */
    private static final int MISSES = 24;

    private static final int LOOKALIKES_A_ROUND = 30;

    private final Generator generator;
    private final Chance chance;
    private final TrialRuns runs;
    private final int upTo;
    private final Predicate<Execution> failsAlike;
    private Execution simplest;

    /** It stops once the trial has made {@code upTo} runs. */
    Shrinker(
            Generator generator,
            Chance chance,
            TrialRuns runs,
            int upTo,
            Predicate<Execution> failsAlike,
            Execution failure) {
        this.generator = generator;
        this.chance = chance;
        this.runs = runs;
        this.upTo = upTo;
        this.failsAlike = failsAlike;
        simplest = failure;
    }

    /** Cuts until nothing more comes off. While the failure is not small, the runs go on until they are spent. */
    void shrink() throws IOException, InterruptedException {
        int runsBefore;
        do {
            runsBefore = runs.count();
            Execution before;
            do {
                before = simplest;
                for (int way = 0, ways = cuts().size(); way < ways; way++) {
                    cut(way);
                }
                tryLookalikes();
            } while (!simplest.equals(before));
        } while (!generator.isSmall(simplest.input()) && runs.count() > runsBefore);
    }

    /** After a cut that works it carries on from the same place, since the cuts before it have just been tried. */
    private void cut(int way) throws IOException, InterruptedException {
        Iterator<Input> candidates = cuts().get(way).iterator();
        int place = 0;
        int lastHit = 0;
        while (place - lastHit < MISSES && mayRun() && candidates.hasNext()) {
            Input candidate = candidates.next();
            if (isSimpler(candidate) && adopt(candidate)) {
                candidates = cuts().get(way).skip(place).iterator();
                lastHit = place;
            } else {
                place++;
            }
        }
    }

    /** Cutting can come to a dead end although a small failure exists, so this starts afresh from the same parts. */
    private void tryLookalikes() throws IOException, InterruptedException {
        for (int i = 0; i < LOOKALIKES_A_ROUND && !generator.isSmall(simplest.input()); i++) {
            if (!mayRun() || adopt(generator.drawSmallLike(chance, simplest.input()))) {
                return;
            }
        }
    }

    private boolean adopt(Input candidate) throws IOException, InterruptedException {
        if (runs.tried(candidate)) {
            return false;
        }
        Execution run = runs.run(candidate, Stage.SHRINKING);
        boolean adopted = failsAlike.test(run);
        if (adopted) {
            simplest = run;
        }
        return adopted;
    }

    private boolean mayRun() {
        return runs.isWithin(upTo, TrialRuns.PATIENCE);
    }

    /** Shorter as text, or as long and with a smaller number first. */
    private boolean isSimpler(Input candidate) {
        byte[] text = candidate.inputBytes();
        byte[] known = simplest.input().inputBytes();
        return text.length == known.length ? Arrays.compare(text, known) < 0 : text.length < known.length;
    }

    private List<Stream<Input>> cuts() {
        Comparison comparison = new Comparison(simplest, null);
        return generator.cuts(simplest.input(), comparison.right().linesBefore(comparison.partingLine()));
    }
}
