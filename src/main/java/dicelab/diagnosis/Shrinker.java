package dicelab.diagnosis;

import dicelab.diagnosis.Runner.Stage;
import dicelab.diagnosis.output.OutputTokens;
import dicelab.puzzle.Chance;
import dicelab.puzzle.Generator;
import dicelab.puzzle.Input;
import java.io.IOException;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;

/** Looks for the simplest input on which a program still fails in the same way. */
final class Shrinker {
    /** After this many cuts in a row that did not work, a way of cutting gives way to the next. */
    private static final int MISSES = 24;

    private static final int LOOKALIKES_A_ROUND = 30;

    private final Generator generator;
    private final Chance chance;
    private final TrialRuns runs;
    private final int keptBack;
    private Execution simplest;

    Shrinker(Generator generator, Chance chance, TrialRuns runs, int keptBack, Execution failure) {
        this.generator = generator;
        this.chance = chance;
        this.runs = runs;
        this.keptBack = keptBack;
        simplest = failure;
    }

    /** Cuts until nothing more comes off. While the failure is not small, the runs go on until they are spent. */
    Execution shrink() throws IOException, InterruptedException {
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
        return simplest;
    }

    /** After a cut that works it carries on from the same place, since the cuts before it have just been tried. */
    private void cut(int way) throws IOException, InterruptedException {
        Iterator<Input> candidates = cuts().get(way).iterator();
        int place = 0;
        int lastHit = 0;
        while (place - lastHit < MISSES && runs.mayProbe(keptBack) && candidates.hasNext()) {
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
            if (!runs.mayProbe(keptBack) || adopt(generator.drawSmallLike(chance, simplest.input()))) {
                return;
            }
        }
    }

    private boolean adopt(Input candidate) throws IOException, InterruptedException {
        if (runs.tried(candidate)) {
            return false;
        }
        Execution run = runs.probe(candidate, Stage.SHRINKING);
        boolean failsAlike = run.ending() == simplest.ending() && run.failed();
        if (failsAlike) {
            simplest = run;
        }
        return failsAlike;
    }

    /** Shorter as text, or as long and with a smaller number first. */
    private boolean isSimpler(Input candidate) {
        byte[] text = candidate.inputBytes();
        byte[] known = simplest.input().inputBytes();
        return text.length == known.length ? Arrays.compare(text, known) < 0 : text.length < known.length;
    }

    private List<Stream<Input>> cuts() {
        OutputTokens right = OutputTokens.rightOutput(simplest.input());
        int rightTokens = OutputTokens.printed(simplest.output(), right).agreement(right);
        return generator.cuts(simplest.input(), right.linesBefore(rightTokens));
    }
}
