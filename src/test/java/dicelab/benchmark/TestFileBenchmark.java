package dicelab.benchmark;

import static dicelab.benchmark.Results.median;

import dicelab.Programs;
import dicelab.StudentProgramFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The whole of {@code test} on a Java file, compiling included, beside a plain loop that starts its compiled class. */
record TestFileBenchmark(Path folder, Results results) {
    private static final int STARTS = 230;
    private static final int ROUNDS = 3;

    void run() throws IOException, InterruptedException {
        StudentProgramFile right = StudentProgramFile.of("rolling.java").named("Solution.java");
        double loop = loop(right);
        compare("`test` on a right Java file", right, 0, loop, 0.4);
        compare("The same, with a wrong answer", right.with("board[x][y] = 0;", ""), 1, loop, 2);
        compare("The same, with a crash", right.with("nx >= n", "nx > n"), 1, loop, 2);
    }

    private double loop(StudentProgramFile file) throws IOException, InterruptedException {
        Path input = Files.write(
                folder.resolve("route.txt"),
                file.puzzle().generator().generate(1, 12).inputBytes());
        String javac = Path.of(Programs.java()).resolveSibling("javac").toString();
        seconds(new ProcessBuilder(javac, file.writeTo(folder)), 0);
        ProcessBuilder start = new ProcessBuilder(Programs.java(), "-cp", folder.toString(), "Solution");
        double seconds = 0;
        for (int i = 0; i < STARTS; i++) {
            seconds += seconds(start.redirectInput(input.toFile()), 0);
        }
        return seconds;
    }

    private void compare(String work, StudentProgramFile file, int status, double loop, double most)
            throws IOException, InterruptedException {
        ProcessBuilder test = new ProcessBuilder(
                Programs.java(), "-jar", Benchmark.JAR.toString(), "test", "rolling", file.writeTo(folder));
        double[] rounds = new double[ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            rounds[round] = seconds(test, status);
        }
        double ours = median(rounds);
        String format = "%.2f of %d plain starts (%.1f and %.1f s)";
        results.add(work, "at most " + most, ours / loop <= most, format, ours / loop, STARTS, ours, loop);
    }

    private static double seconds(ProcessBuilder process, int status) throws IOException, InterruptedException {
        long start = System.nanoTime();
        int ended = process.redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start()
                .waitFor();
        if (ended != status) {
            throw new AssertionError(process.command() + " ended with " + ended);
        }
        return (System.nanoTime() - start) / 1e9;
    }
}
