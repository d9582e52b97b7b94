package dicelab.benchmark;

import static dicelab.benchmark.Results.median;

import dicelab.Inputs;
import dicelab.Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The whole {@code solve} process beside a plain solution's, taking turns on the same standard input. */
record SolveBenchmark(Path folder, Results results) {
    private static final int ROUNDS = 15;
    private static final List<String> OURS = List.of("-jar", Benchmark.JAR.toString(), "solve", "stacking");
    private static final List<String> PLAIN = List.of("-cp", "target/test-classes", PlainStacking.class.getName());

    private record Cost(double millis, double mebibytes, String answer) {}

    void run() throws IOException, InterruptedException {
        Cost[] large = compare(1_000_000);
        ratio("`solve stacking`, 1,000,000 dice: time", large[0].millis(), large[1].millis(), "ms", 0.7);
        ratio("The same: peak memory", large[0].mebibytes(), large[1].mebibytes(), "MiB", 0.5);
        Cost[] small = compare(10_000);
        ratio("`solve stacking`, 10,000 dice: time", small[0].millis(), small[1].millis(), "ms", 3);
    }

    private void ratio(String work, double ours, double plain, String unit, double most) {
        String format = "%.2f of the plain solution (%.0f and %.0f %s)";
        results.add(work, "at most " + most, ours / plain <= most, format, ours / plain, ours, plain, unit);
    }

    private Cost[] compare(int dice) throws IOException, InterruptedException {
        Path input = Files.writeString(folder.resolve("tower.txt"), Inputs.randomTower(1, dice));
        List<Cost> ours = new ArrayList<>();
        List<Cost> plain = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            ours.add(measure(OURS, input));
            plain.add(measure(PLAIN, input));
        }
        if (!ours.get(0).answer().equals(plain.get(0).answer())) {
            throw new AssertionError("The answers differ: " + ours.get(0) + " and " + plain.get(0));
        }
        return new Cost[] {typical(ours), typical(plain)};
    }

    private static Cost typical(List<Cost> costs) {
        return new Cost(
                median(costs.stream().mapToDouble(Cost::millis).toArray()),
                median(costs.stream().mapToDouble(Cost::mebibytes).toArray()),
                costs.get(0).answer());
    }

    private Cost measure(List<String> arguments, Path input) throws IOException, InterruptedException {
        Path peak = folder.resolve("peak.txt");
        Path answer = folder.resolve("answer.txt");
        List<String> command = new ArrayList<>(List.of("time", "-f", "%M", "-o", peak.toString(), Programs.java()));
        command.addAll(arguments);
        long start = System.nanoTime();
        new ProcessBuilder(command)
                .redirectInput(input.toFile())
                .redirectOutput(answer.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start()
                .waitFor();
        double millis = (System.nanoTime() - start) / 1e6;
        return new Cost(millis, Long.parseLong(Files.readString(peak).strip()) / 1024.0, Files.readString(answer));
    }
}
