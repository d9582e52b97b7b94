package dicelab.rolling;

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
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Programs that print their state in many styles. Their die is a {@link VectorDie}, which shares no code with the app. */
class RollingDbgTest {
    private static final List<String> SEPARATORS = List.of(" ", ", ", ":", "] [", " | ", "-", "\t", " d1=");

    /** One state that a program printed, with its faces in the order top, bottom, north, south, east, west. */
    private record State(int command, int row, int column, List<Integer> faces) {}

    /** A slot past the sixth face is unused. */
    private record Style(List<Integer> slots, boolean eachCommand, int origin, String separator) {
        static Style random(Random random) {
            List<Integer> slots = new ArrayList<>(IntStream.range(0, 6 + random.nextInt(3) * random.nextInt(4))
                    .boxed()
                    .toList());
            Collections.shuffle(slots, random);
            return new Style(
                    slots, random.nextBoolean(), random.nextInt(2), SEPARATORS.get(random.nextInt(SEPARATORS.size())));
        }

        String print(List<State> states) {
            return states.stream()
                    .map(state -> Stream.concat(
                                    Stream.of(state.row + origin, state.column + origin),
                                    slots.stream().map(slot -> slot < 6 ? state.faces.get(slot) : 0))
                            .map(String::valueOf)
                            .collect(Collectors.joining(separator, "dbg" + separator, "\n")))
                    .collect(Collectors.joining());
        }
    }

    @Property(tries = 300, seed = "11")
    void aRightProgramOfAnyStyleIsNeverBlamed(@ForAll long seed) {
        Random random = new Random(seed);
        String route =
                Inputs.randomRoute(seed, 1 + random.nextInt(4), 1 + random.nextInt(4), 1 + random.nextInt(40), 9);
        Style style = Style.random(random);
        DbgReader.Finding finding = follow(route, style.print(states(route, style.eachCommand)));
        assertThat(finding.slip()).isNull();
    }

    @Property(tries = 300, seed = "12")
    void aStateThatNoNamingMakesRightIsFoundAtItsCommand(@ForAll long seed) {
        Random random = new Random(seed);
        String route = Inputs.randomRoute(seed, 3, 3, 40, 9);
        Style style = Style.random(random);
        List<State> states = states(route, style.eachCommand);
        int line = 1 + random.nextInt(states.size() - 1);
        State right = states.get(line);
        // An unused slot could pass for a face that has held only 0, so every face is spoiled.
        states.set(
                line,
                random.nextBoolean()
                        ? new State(right.command, right.row + 5, right.column, right.faces)
                        : new State(
                                right.command,
                                right.row,
                                right.column,
                                right.faces.stream().map(face -> face + 10).toList()));
        boolean allZero = right.faces.stream().allMatch(face -> face == 0);
        if (!allZero || style.slots.size() < 12) {
            assertThat(follow(route, style.print(states)).slip())
                    .isNotNull()
                    .extracting(Slip::step)
                    .isEqualTo(right.command);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0 1 0 4 0 0 0 0 / 0 2 0 7 0 0 0 4 / 1 2 0 9 7 0 0 4 | Every dbg line fits",
                "0 1 0 4 0 0 0 0 / 0 2 0 7 0 0 4 0 / 1 2 0 9 0 7 4 0 | Every dbg line fits",
                "0 1 0 0 4 0 0 0 / 0 2 7 0 4 0 0 0 / 1 2 7 0 4 0 9 0 | Every dbg line fits",
                "0 1 0 4 0 0 0 0 / 0 2 0 7 0 0 0 4 | they end before",
                "0 1 0 4 0 0 0 0 / 0 2 0 7 0 0 0 4 / 1 2 0 9 7 0 0 0 | Command 4 (south), dbg line 3: number 6 of your die,"
                        + " which has been the west face so far, is 0 instead of 4.",
                "0 1 0 4 0 0 0 0 / 0 2 0 7 0 0 0 0 | Command 2 (east), dbg line 2: your die holds 0, 7, 0, 0, 0, 0.",
                "0 1 0 4 0 0 0 0 / 0 2 0 7 0 0 0 4 / 0 3 4 0 0 0 0 7 | Command 3 (east), dbg line 3: your die is at (0, 3)",
                "0 1 [I@1b6d | could not be read"
            })
    void saysOnlyWhatTheLinesSettle(String lines, String words) {
        String printed =
                Stream.of(lines.split(" / ")).map(line -> "dbg " + line + "\n").collect(Collectors.joining());
        DbgReader.Finding finding = follow("2 3 0 0 4 / 0 4 7 / 5 2 9 / 1 1 1 4", printed);
        assertThat(finding.sentence().in(Language.EN)).contains(words);
    }

    private static List<State> states(String route, boolean eachCommand) {
        VectorDie die = new VectorDie(route);
        List<State> states = new ArrayList<>();
        for (int i = 0; i < die.commands.length; i++) {
            if (die.obey(die.commands[i]) || eachCommand) {
                states.add(new State(i + 1, die.row, die.column, die.faces()));
            }
        }
        return states;
    }

    private static DbgReader.Finding follow(String route, String lines) {
        return Inputs.ROLLING
                .catalogue()
                .dbgReader()
                .orElseThrow()
                .follow(Inputs.read(Inputs.ROLLING, route), DbgLines.read(lines), false);
    }
}
