package dicelab.benchmark;

import java.nio.file.Files;
import java.nio.file.Path;

/** Takes the figures in docs/performance.md. Arguments name the parts to run. */
public final class Benchmark {
    static final Path JAR = Path.of("target/dicelab.jar");

    private Benchmark() {}

    public static void main(String[] args) throws Exception {
        Path folder = Files.createTempDirectory(Path.of("target"), "benchmark");
        Results results = new Results();
        for (String part : args) {
            switch (part) {
                case "solve" -> new SolveBenchmark(folder, results).run();
                case "growth" -> new GrowthBenchmark(results).run();
                case "diagnosis" -> new DiagnosisBenchmark(results).run();
                case "test" -> new TestFileBenchmark(folder, results).run();
                case "pages" -> new PagesBenchmark(folder, results).run();
                case "class" -> new ClassBenchmark(folder, results).run();
                case "voting" -> new VotingBenchmark(folder, results).run();
                default -> throw new IllegalArgumentException("No part is called " + part);
            }
        }
        System.exit(results.allMet() ? 0 : 1);
    }
}
