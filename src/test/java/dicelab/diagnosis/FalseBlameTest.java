package dicelab.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Inputs;
import dicelab.puzzle.Input;
import dicelab.puzzle.Printout;
import dicelab.puzzle.WorkLimit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Bugs that no model holds are never blamed, for sure, on a mistake that they do not make. */
@Tag("search")
class FalseBlameTest {
    /** With {@code -Dmutants.every=1} it takes them all, and prints the figures that the docs give. */
    private static final int EVERY = Integer.getInteger("mutants.every", 37);

    /** These print what a known mistake does on most inputs, so every sample has them. */
    private static final Set<String> NEAREST = Set.of(
            "turns twice always",
            "prints nothing on even values",
            "passes bottom on the second step",
            "passes bottom on even values",
            "passes 7 minus bottom on the first step");

    private static final int[] STEPS = {8, 20, 60, 300};
    private static final long WORK_FOR_A_FORM = 5_000_000;

    private final Map<String, Integer> counts = new TreeMap<>();
    private final List<String> falselyBlamed = new ArrayList<>();

    @ParameterizedTest
    @EnumSource
    void noMutantIsBlamedForWhatItDoesNotDo(Classroom room) {
        List<Input> many = Examination.manyInputs(room.puzzle, 1);
        List<Input> fresh = freshInputs(room);
        List<Mutant> mutants = Mutant.all(room);
        for (int i = 0; i < mutants.size(); i++) {
            Mutant mutant = mutants.get(i);
            if (i % EVERY != 0 && !NEAREST.contains(mutant.name())) {
                continue;
            }
            Examination examination = new Examination(room.puzzle, mutant.program());
            for (int steps : STEPS) {
                Input input = Inputs.read(room.puzzle, room.randomInput(31L * i + steps, steps));
                judge(room, "one output", mutant, examination.on(List.of(input)), fresh);
            }
            examination.inRounds().forEach(blame -> judge(room, "rounds", mutant, blame, fresh));
            judge(room, "150 runs", mutant, examination.on(many), fresh);
        }
        if (Integer.getInteger("mutants.every") != null) {
            System.out.println(room + ", one in " + EVERY + " of " + mutants.size() + " mutants: " + counts);
        }
        assertThat(falselyBlamed).isEmpty();
        assertThat(counts).containsKeys("one output: guess", "150 runs: nothing");
    }

    /** It goes on past its first start only on the few towers where that one averages under 5 a die. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aProgramThatPrunesItsStartsIsNotBlamedForTryingOne(boolean byValue) {
        List<Blame> rounds = new Examination(Inputs.STACKING, input -> pruning(input, byValue)).inRounds();

        assertThat(rounds.get(0).explanations()).map(Explanation::ids).contains(List.of("one-start"));
        assertThat(rounds).noneMatch(Blame::isConfirmed);
    }

    /** Gives a start up once 5 for each die that is left would not beat the best. */
    private static String pruning(String input, boolean byValue) {
        List<String> dice = input.replace(" ", "").lines().skip(1).toList();
        int best = 0;
        for (char start : (byValue ? "123456" : dice.get(0)).toCharArray()) {
            int total = 0;
            int height = 0;
            for (char bottom = start; height < dice.size() && total + 5 * (dice.size() - height) > best; height++) {
                String die = dice.get(height);
                char top = die.charAt("534120".charAt(die.indexOf(bottom)) - '0');
                total +=
                        die.replace(bottom, '0').replace(top, '0').chars().max().orElseThrow() - '0';
                bottom = top;
            }
            best = Math.max(best, total);
        }
        return best + "\n";
    }

    /** Two turns swap top and bottom whichever way they go, and a table of the top face alone can say that. */
    @Test
    void aDieThatTurnsTwiceIsAOneFaceTable() {
        Mutant mutant = Mutant.all(Classroom.ROLLING).stream()
                .filter(each -> each.name().equals("turns twice always"))
                .findFirst()
                .orElseThrow();
        int[][] opposites = IntStream.rangeClosed(0, 6)
                .mapToObj(top -> new int[] {7 - top, 7 - top, 7 - top, 7 - top})
                .toArray(int[][]::new);
        RollingStudent table = new RollingStudent().lookingUp(opposites);

        assertThat(freshInputs(Classroom.ROLLING))
                .map(Inputs::text)
                .allSatisfy(input -> assertThat(mutant.program().apply(input)).isEqualTo(table.run(input)));
    }

    private static List<Input> freshInputs(Classroom room) {
        return IntStream.range(0, 60)
                .mapToObj(seed -> Inputs.read(room.puzzle, room.randomInput(seed * 7919L, 1 + seed)))
                .toList();
    }

    /** Of mistakes that are named side by side because they behave alike, one must be true. */
    private void judge(Classroom room, String way, Mutant mutant, Blame blame, List<Input> fresh) {
        List<Explanation> blamed = blame.isConfirmed()
                ? blame.explanations()
                : blame.partial().stream().map(Blame.Partial::explanation).toList();
        String outcome;
        if (blamed.isEmpty()) {
            outcome = blame.explanations().isEmpty() ? "nothing" : "guess";
        } else if (blamed.stream()
                .anyMatch(each -> behavesLike(mutant, each, fresh) || fitsInAnotherForm(room, mutant, each, fresh))) {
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

    /** An open mistake whose form is not shown claims only that it has one, so another may fit these inputs. */
    private static boolean fitsInAnotherForm(Classroom room, Mutant mutant, Explanation blamed, List<Input> inputs) {
        if (!blamed.isOpen()
                || blamed.mistakes().size() > 1
                || blamed.model().openForm().isPresent()) {
            return false;
        }
        // Short outputs fit so many forms that the search would run out on them.
        List<Printout> longestFirst = inputs.stream()
                .sorted(Comparator.comparingInt(Input::steps).reversed())
                .map(new Examination(room.puzzle, mutant.program())::printout)
                .toList();
        return blamed.mistakes().get(0).addTo(room.puzzle.catalogue().faultless()).stream()
                .anyMatch(open ->
                        open.fit(longestFirst, new WorkLimit(WORK_FOR_A_FORM)).isPresent());
    }
}
