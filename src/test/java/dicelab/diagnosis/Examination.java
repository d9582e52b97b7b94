package dicelab.diagnosis;

import dicelab.Inputs;
import dicelab.puzzle.Chance;
import dicelab.puzzle.Generator.Size;
import dicelab.puzzle.Input;
import dicelab.puzzle.Printout;
import dicelab.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** The ways in which a program's outputs reach the search. */
record Examination(Puzzle puzzle, UnaryOperator<String> program) {
    private static final int ROUNDS = 6;

    /** About 150 inputs of every kind, as a long test has. */
    static List<Input> manyInputs(Puzzle puzzle, long seed) {
        Chance chance = new Chance(seed);
        List<Input> inputs = new ArrayList<>(puzzle.catalogue().checkup());
        puzzle.generator().edgeCases().forEach(edge -> inputs.add(edge.input()));
        IntStream.range(inputs.size(), 150)
                .forEach(i -> inputs.add(puzzle.generator().draw(chance, i % 3 == 0 ? Size.MEDIUM : Size.SMALL)));
        return inputs;
    }

    /** An input on which the program throws counts as a crash. */
    Blame on(List<Input> inputs) {
        List<Printout> printouts = new ArrayList<>();
        List<Input> crashed = new ArrayList<>();
        for (Input input : inputs) {
            try {
                printouts.add(printout(input));
            } catch (IndexOutOfBoundsException crash) {
                crashed.add(input);
            }
        }
        return Blame.of(puzzle, printouts, crashed);
    }

    Printout printout(Input input) {
        String output = program.apply(Inputs.text(input));
        return new Printout(input, output.lines().mapToInt(Integer::parseInt).toArray());
    }

    /** The blame after the check-up, and after each input that it then asks for. */
    List<Blame> inRounds() {
        List<Input> inputs = new ArrayList<>(puzzle.catalogue().checkup());
        List<Blame> rounds = new ArrayList<>(List.of(on(inputs)));
        while (rounds.size() <= ROUNDS) {
            Optional<Input> next = rounds.get(rounds.size() - 1).next();
            if (next.isEmpty()) {
                break;
            }
            inputs.add(next.get());
            rounds.add(on(inputs));
        }
        return rounds;
    }

    Blame afterRounds() {
        List<Blame> rounds = inRounds();
        return rounds.get(rounds.size() - 1);
    }
}
