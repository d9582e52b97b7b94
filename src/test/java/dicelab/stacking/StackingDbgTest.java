package dicelab.stacking;

import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Inputs;
import dicelab.puzzle.DbgLines;
import dicelab.puzzle.DbgReader;
import dicelab.puzzle.Slip;
import dicelab.text.Language;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class StackingDbgTest {
    private static final int[] OPPOSITE = {5, 3, 4, 1, 2, 0};

    @Property(tries = 300, seed = "21")
    void aRightProgramOfAnyStyleIsNeverBlamed(@ForAll long seed) {
        Random random = new Random(seed);
        int dice = 2 + random.nextInt(9);
        String tower = Inputs.randomTower(seed, dice);
        List<List<String>> starts = starts(tower, OPPOSITE);
        Collections.shuffle(starts, random);
        Stream<String> lines = switch (random.nextInt(5)) {
            case 0 -> starts.stream().flatMap(start -> start.stream().skip(1));
            case 1 -> starts.stream().flatMap(start -> IntStream.range(0, dice).mapToObj(i -> start.get(dice - 1 - i)));
            case 2 ->
                IntStream.range(0, dice).boxed().flatMap(i -> starts.stream().map(start -> start.get(i)));
            default -> starts.stream().flatMap(List::stream);
        };
        assertThat(follow(tower, lines).sentence().in(Language.EN)).startsWith("Every dbg line is right.");
    }

    @Property(tries = 300, seed = "22")
    void theLowestWrongDieIsFoundWhateverTheOrderOfTheStarts(@ForAll long seed) {
        Random random = new Random(seed);
        int dice = 1 + random.nextInt(9);
        String tower = Inputs.randomTower(seed, dice);
        List<List<String>> starts = starts(tower, OPPOSITE);
        int one = random.nextInt(dice);
        int other = random.nextInt(dice);
        starts.get(1).set(one, starts.get(1).get(one).replaceAll(".$", "3"));
        starts.get(4).set(other, starts.get(4).get(other).replaceAll(".$", "2"));
        Collections.shuffle(starts, random);
        assertThat(follow(tower, starts.stream().flatMap(List::stream)).slip())
                .isNotNull()
                .extracting(Slip::step)
                .isEqualTo(1 + Math.min(one, other));
    }

    @Test
    void namesAWrongTopAndTheStartsThatHaveNoLines() {
        Stream<String> paired =
                starts(Inputs.TOWER, new int[] {1, 0, 3, 2, 5, 4}).stream().flatMap(List::stream);
        assertThat(follow(Inputs.TOWER, paired).sentence().in(Language.EN))
                .isEqualTo("At dbg line 1: From start A, die 1 is taken to have 4 on top instead of 6.");
        Stream<String> five = starts(Inputs.TOWER, OPPOSITE).stream().limit(5).flatMap(List::stream);
        assertThat(follow(Inputs.TOWER, five).sentence().in(Language.EN)).endsWith("none for these starts: F.");
    }

    /** The lines of each start, from a program with this table of opposite faces. */
    private static List<List<String>> starts(String tower, int[] opposite) {
        List<List<Integer>> dice = tower.lines()
                .skip(1)
                .map(line -> Stream.of(line.split(" ")).map(Integer::valueOf).toList())
                .toList();
        List<List<String>> starts = new ArrayList<>();
        for (int first : dice.get(0)) {
            List<String> lines = new ArrayList<>();
            int top = first;
            for (List<Integer> die : dice) {
                int bottom = top;
                top = die.get(opposite[die.indexOf(bottom)]);
                int side = 6;
                while (side == bottom || side == top) {
                    side--;
                }
                lines.add("dbg: " + bottom + "/" + top + " -> " + side);
            }
            starts.add(lines);
        }
        return starts;
    }

    private static DbgReader.Finding follow(String tower, Stream<String> lines) {
        return Inputs.STACKING
                .catalogue()
                .dbgReader()
                .orElseThrow()
                .follow(
                        Inputs.read(Inputs.STACKING, tower),
                        DbgLines.read(lines.collect(Collectors.joining("\n"))),
                        false);
    }
}
