package dicelab.benchmark;

import static dicelab.benchmark.Results.median;

import dicelab.Inputs;
import dicelab.Registry;
import dicelab.diagnosis.Attempt;
import dicelab.diagnosis.Execution;
import dicelab.diagnosis.KitInputs;
import dicelab.diagnosis.ProgramDiagnosis;
import dicelab.diagnosis.ProgramReport;
import dicelab.diagnosis.ProgramRuns;
import dicelab.puzzle.Chance;
import dicelab.puzzle.Generator;
import dicelab.puzzle.Input;
import dicelab.puzzle.Mistake;
import dicelab.puzzle.Model;
import dicelab.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** The slowest diagnosis, once warm, of many outputs for the judge's largest inputs, and of many programs' kit runs. */
record DiagnosisBenchmark(Results results) {
    private static final int TIMED_AGAIN = 8;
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
        List<Puzzle> all = Registry.PUZZLES.all();
        for (Puzzle puzzle : all.subList(2, all.size())) {
            Chance chance = new Chance(1);
            slowest(
                    puzzle,
                    Stream.generate(() -> Inputs.text(puzzle.generator().draw(chance, Generator.Size.LARGEST)))
                            .limit(3)
                            .toList());
        }
        all.forEach(this::kitRuns);
    }

    /** The right output and each mistake's; and each of those with its end garbled, which little explains. */
    private void slowest(Puzzle puzzle, List<String> inputs) {
        List<Supplier<?>> diagnoses = new ArrayList<>();
        for (String text : inputs) {
            Input input = Inputs.read(puzzle, text);
            programs(puzzle).stream()
                    .map(program -> program.apply(input))
                    .flatMap(output -> Stream.of(output, garbled(output, 1), garbled(output, 12)))
                    .distinct()
                    .map(output -> List.of(ProgramRuns.pasted(new Attempt(input, output))))
                    .forEach(runs -> diagnoses.add(() -> diagnose(puzzle, runs)));
        }
        time("diagnoses at the judge’s limits: " + puzzle.id(), diagnoses, 200);
    }

    /** Every third program, as it is and with one output in five garbled. */
    private void kitRuns(Puzzle puzzle) {
        List<Input> inputs = KitInputs.of(puzzle);
        List<Function<Input, String>> programs = programs(puzzle);
        List<Supplier<?>> diagnoses = new ArrayList<>();
        for (int i = 0; i < programs.size(); i += 3) {
            for (int lines = 0; lines <= 1; lines++) {
                List<Execution> runs = new ArrayList<>();
                for (Input input : inputs) {
                    String output = garbled(programs.get(i).apply(input), runs.size() % 5 == 0 ? lines : 0);
                    runs.add(ProgramRuns.pasted(new Attempt(input, output)));
                }
                diagnoses.add(() -> diagnose(puzzle, runs));
            }
        }
        time("diagnoses of a kit’s " + inputs.size() + " runs: " + puzzle.id(), diagnoses, 1_000);
    }

    private static ProgramReport diagnose(Puzzle puzzle, List<Execution> runs) {
        return ProgramDiagnosis.of(puzzle, ProgramRuns.of(runs)).report();
    }

    /** The right program, and one with the first form of each mistake. */
    private static List<Function<Input, String>> programs(Puzzle puzzle) {
        List<Function<Input, String>> programs = new ArrayList<>(List.of(Inputs::output));
        for (Mistake mistake : puzzle.catalogue().mistakes()) {
            Model model = mistake.forms().get(0);
            programs.add(input -> String.join("\n", model.tokens(input)));
        }
        return programs;
    }

    /** A quarter of them warm the code up. Then each is timed once, and the slowest few again. */
    private void time(String what, List<Supplier<?>> diagnoses, int mostMillis) {
        diagnoses.stream().limit(diagnoses.size() / 4).forEach(Supplier::get);
        double slowest = diagnoses.stream()
                .map(each -> Map.entry(each, millis(each)))
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .limit(TIMED_AGAIN)
                .mapToDouble(slow -> median(DoubleStream.generate(() -> millis(slow.getKey()))
                        .limit(ROUNDS)
                        .toArray()))
                .max()
                .orElseThrow();
        String target = "under %,d ms".formatted(mostMillis);
        results.add(
                "The slowest of " + diagnoses.size() + " " + what, target, slowest < mostMillis, "%,.0f ms", slowest);
    }

    private static double millis(Supplier<?> work) {
        long start = System.nanoTime();
        work.get();
        return (System.nanoTime() - start) / 1e6;
    }

    private static String garbled(String output, int lastLines) {
        List<String> lines = new ArrayList<>(output.lines().toList());
        for (int i = Math.max(0, lines.size() - lastLines); i < lines.size(); i++) {
            lines.set(i, other(lines.get(i)));
        }
        return String.join("\n", lines);
    }

    private static String other(String token) {
        if (token.matches("-?[0-9]+")) {
            return Long.toString(Long.parseLong(token) ^ 1);
        }
        return token.equals("yes") ? "no" : "yes";
    }
}
