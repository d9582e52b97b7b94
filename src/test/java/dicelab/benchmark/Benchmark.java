package dicelab.benchmark;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Takes the figures in docs/performance.md. Arguments name the parts to run; with none, all run. */
public final class Benchmark {
    static final Path JAR = Path.of("target/dicelab.jar");

    private Benchmark() {}

    public static void main(String[] args) throws Exception {
        List<String> parts = args.length == 0 ? List.of("solve", "growth", "diagnosis", "pages") : List.of(args);
        Path folder = Files.createTempDirectory(Path.of("target"), "benchmark");
        Results results = new Results();
        for (String part : parts) {
            switch (part) {
                case "solve" -> new SolveBenchmark(folder, results).run();
                case "growth" -> new GrowthBenchmark(results).run();
                case "diagnosis" -> new DiagnosisBenchmark(results).run();
                case "pages" -> new PagesBenchmark(folder, results).run();
                default -> throw new IllegalArgumentException("No part is called " + part);
            }
        }
        System.exit(results.allMet() ? 0 : 1);
    }
}
