package dicelab.benchmark;

import static dicelab.benchmark.Results.median;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.management.ThreadMXBean;
import dicelab.Inputs;
import dicelab.Registry;
import dicelab.diagnosis.Attempt;
import dicelab.diagnosis.Diagnosis;
import dicelab.puzzle.Input;
import dicelab.puzzle.NumberWriter;
import dicelab.puzzle.Puzzle;
import dicelab.puzzle.Solution;
import java.io.OutputStream;
import java.io.Writer;
import java.lang.management.ManagementFactory;
import java.util.List;

/** The cost of 1,000,000 steps beside that of 100,000, in this process. Memory is all the bytes that are allocated. */
record GrowthBenchmark(Results results) {
    private static final int WARM_UP = 2;
    private static final int ROUNDS = 5;

    /** "About ten": the larger input outgrows the processor's caches. */
    private static final int MOST = 13;

    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private record Sample(Puzzle puzzle, byte[] text, Input input, Solution solution, String wrongOutput) {
        static Sample of(Puzzle puzzle, String text) {
            Input input = Inputs.read(puzzle, text);
            String output = Inputs.output(input).stripTrailing() + "1\n";
            return new Sample(puzzle, text.getBytes(UTF_8), input, input.solve(), output);
        }
    }

    private interface Work {
        void on(Sample sample) throws Exception;
    }

    void run() throws Exception {
        compare(Inputs.STACKING, Inputs.randomTower(1, 100_000), Inputs.randomTower(1, 1_000_000));
        compare(
                Inputs.ROLLING,
                Inputs.randomRoute(1, 316, 316, 100_000, 99),
                Inputs.randomRoute(1, 1_000, 1_000, 1_000_000, 99));
    }

    private void compare(Puzzle puzzle, String smallText, String largeText) throws Exception {
        Sample[] both = {Sample.of(puzzle, smallText), Sample.of(puzzle, largeText)};
        compare("reading", both, sample -> Registry.PUZZLES.read(sample.text(), puzzle));
        compare("solving", both, sample -> sample.input().solve());
        compare(
                "checking",
                both,
                sample -> Diagnosis.of(puzzle, List.of(new Attempt(sample.input(), sample.wrongOutput()))));
        compare("downloads", both, sample -> {
            NumberWriter.stream(sample.input()::writeInput, OutputStream.nullOutputStream());
            NumberWriter.stream(sample.input()::writeOutput, OutputStream.nullOutputStream());
            sample.solution().trace().writeCsv(Writer.nullWriter());
        });
    }

    private void compare(String name, Sample[] both, Work work) throws Exception {
        double[][] millis = new double[2][ROUNDS];
        double[][] bytes = new double[2][ROUNDS];
        for (int round = -WARM_UP; round < ROUNDS; round++) {
            for (int size = 0; size < 2; size++) {
                long allocated = THREADS.getCurrentThreadAllocatedBytes();
                long start = System.nanoTime();
                work.on(both[size]);
                millis[size][Math.max(0, round)] = (System.nanoTime() - start) / 1e6;
                bytes[size][Math.max(0, round)] = THREADS.getCurrentThreadAllocatedBytes() - allocated;
            }
        }
        double time = median(millis[1]) / median(millis[0]);
        double memory = median(bytes[1]) / median(bytes[0]);
        results.add(
                "Ten times the input: " + both[0].puzzle().id() + ", " + name,
                "about 10 at most",
                time <= MOST && memory <= MOST,
                "%.1f times the time (%.0f ms), %.1f times the memory",
                time,
                median(millis[1]),
                memory);
    }
}
