package dicelab.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Inputs;
import dicelab.puzzle.Input;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Bugs that no model holds are never blamed, for sure, on a mistake that they do not make. */
class FalseBlameTest {
    /** With {@code -Dmutants.every=1} it takes them all, and prints the figures that the docs give. */
    private static final int EVERY = Integer.getInteger("mutants.every", 37);

    private static final int[] STEPS = {8, 20, 60, 300};

    private final Map<String, Integer> counts = new TreeMap<>();
    private final List<String> falselyBlamed = new ArrayList<>();

    @ParameterizedTest
    @EnumSource
    void noMutantIsBlamedForWhatItDoesNotDo(Classroom room) {
        List<Input> many = Examination.manyInputs(room.puzzle, 1);
        List<Input> fresh = IntStream.range(0, 60)
                .mapToObj(seed -> Inputs.read(room.puzzle, room.randomInput(seed * 7919L, 1 + seed)))
                .toList();
        List<Mutant> mutants = Mutant.all(room);
        for (int i = 0; i < mutants.size(); i += EVERY) {
            Mutant mutant = mutants.get(i);
            Examination examination = new Examination(room.puzzle, mutant.program());
            for (int steps : STEPS) {
                Input input = Inputs.read(room.puzzle, room.randomInput(31L * i + steps, steps));
                judge("one output", mutant, examination.on(List.of(input)), fresh);
            }
            examination.inRounds().forEach(blame -> judge("rounds", mutant, blame, fresh));
            judge("150 runs", mutant, examination.on(many), fresh);
        }
        if (Integer.getInteger("mutants.every") != null) {
            System.out.println(room + ", one in " + EVERY + " of " + mutants.size() + " mutants: " + counts);
        }
        assertThat(falselyBlamed).isEmpty();
        assertThat(counts).containsKeys("one output: guess", "150 runs: nothing");
    }

    /** Of mistakes that are named side by side because they behave alike, one must be true. */
    private void judge(String way, Mutant mutant, Blame blame, List<Input> fresh) {
        List<Explanation> blamed = blame.isConfirmed()
                ? blame.explanations()
                : blame.partial().stream().map(Blame.Partial::explanation).toList();
        String outcome;
        if (blamed.isEmpty()) {
            outcome = blame.explanations().isEmpty() ? "nothing" : "guess";
        } else if (blamed.stream().anyMatch(each -> behavesLike(mutant, each, fresh))) {
            outcome = "same behaviour";
        } else if (blamed.stream().anyMatch(each -> mutant.kin().containsAll(each.ids()))) {
            outcome = "true in part";
        } else {
            outcome = "false";
            falselyBlamed.add("%s, %s: %s%s"
                    .formatted(
                            mutant.name(),
                            way,
                            blamed.stream().map(Explanation::ids).toList(),
                            blame.isConfirmed() ? "" : " in part"));
        }
        counts.merge(way + ": " + outcome, 1, Integer::sum);
    }

    private static boolean behavesLike(Mutant mutant, Explanation explanation, List<Input> inputs) {
        return inputs.stream()
                .allMatch(input -> explanation
                        .model()
                        .tokens(input)
                        .equals(mutant.program()
                                .apply(Inputs.text(input))
                                .lines()
                                .toList()));
    }
}
