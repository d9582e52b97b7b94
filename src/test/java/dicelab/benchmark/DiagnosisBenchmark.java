package dicelab.benchmark;

import static dicelab.benchmark.Results.median;
import static java.nio.charset.StandardCharsets.UTF_8;

import dicelab.Inputs;
import dicelab.diagnosis.Attempt;
import dicelab.diagnosis.Diagnosis;
import dicelab.puzzle.Input;
import dicelab.puzzle.Mistake;
import dicelab.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.List;

/** The slowest diagnosis, once warm, of many outputs for the judge's largest inputs. */
record DiagnosisBenchmark(Results results) {
    private static final int WARM_UP = 2;
    private static final int ROUNDS = 3;

    void run() {
        slowest(Inputs.STACKING, List.of(Inputs.randomTower(1, 10_000)));
        // The fewer values or rows a board has, the longer a wrong model agrees with an output.
        slowest(
                Inputs.ROLLING,
                List.of(
                        Inputs.randomRoute(1, 20, 20, 1_000, 9),
                        Inputs.randomRoute(2, 20, 20, 1_000, 1),
                        Inputs.randomRoute(3, 20, 20, 1_000, 0),
                        Inputs.randomRoute(4, 2, 2, 1_000, 9),
                        Inputs.randomRoute(5, 1, 20, 1_000, 9),
                        Inputs.randomRoute(6, 5, 1, 1_000, 9),
                        Inputs.randomRoute(7, 1, 3, 1_000, 9)));
    }

    private void slowest(Puzzle puzzle, List<String> inputs) {
        List<Attempt> attempts = new ArrayList<>();
        inputs.forEach(input -> attempts.addAll(attempts(puzzle, Inputs.read(puzzle, input))));
        double[][] millis = new double[attempts.size()][ROUNDS];
        for (int round = -WARM_UP; round < ROUNDS; round++) {
            for (int i = 0; i < attempts.size(); i++) {
                long start = System.nanoTime();
                Diagnosis.of(puzzle, List.of(attempts.get(i))).report();
                millis[i][Math.max(0, round)] = (System.nanoTime() - start) / 1e6;
            }
        }
        double slowest = 0;
        for (double[] each : millis) {
            slowest = Math.max(slowest, median(each));
        }
        String work = "The slowest of " + attempts.size() + " diagnoses at the judge’s limits: " + puzzle.id();
        results.add(work, "under 200 ms", slowest < 200, "%.0f ms", slowest);
    }

    /** The right output and each mistake's; and each of those with its end garbled, which little explains. */
    private static List<Attempt> attempts(Puzzle puzzle, Input input) {
        List<byte[]> outputs = new ArrayList<>(List.of(input.outputBytes()));
        for (Mistake mistake : puzzle.catalogue().mistakes()) {
            outputs.addAll(mistake.outputs(input));
        }
        List<Attempt> attempts = new ArrayList<>();
        for (byte[] output : outputs) {
            String text = new String(output, UTF_8);
            attempts.add(new Attempt(input, text));
            attempts.add(new Attempt(input, garbled(text, 1)));
            attempts.add(new Attempt(input, garbled(text, 12)));
        }
        return attempts;
    }

    private static String garbled(String output, int lastLines) {
        List<String> lines = new ArrayList<>(output.lines().toList());
        for (int i = Math.max(0, lines.size() - lastLines); i < lines.size(); i++) {
            lines.set(i, Integer.toString(Integer.parseInt(lines.get(i)) ^ 1));
        }
        return String.join("\n", lines);
    }
}
