package dicelab.rolling;

import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Inputs;
import dicelab.drawing.Drawn;
import dicelab.drawing.FoldedNet;
import dicelab.puzzle.Input;
import dicelab.puzzle.Trace;
import dicelab.text.Language;
import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class RollingTraceTest {
    private static final String EVERY_KIND = "1 3 0 0 5 / 0 7 0 / 1 1 1 2 2";

    @Test
    void eachKindOfStepHasItsOwnSentence() {
        Trace trace = trace(EVERY_KIND);

        assertThat(IntStream.of(0, 1, 2, 3, 4)
                        .mapToObj(step -> trace.sentence(step).in(Language.EN)))
                .containsExactly(
                        "The die starts at row 0, column 0, with 0 on every face.",
                        "Rolled east onto 7: the bottom face takes 7 and the cell becomes 0. Prints 0.",
                        "Rolled east onto 0: the bottom face is 0 too, so no value changes. Prints 0.",
                        "Rolling east would leave the board, so the command is blocked:"
                                + " nothing changes and nothing is printed.",
                        "Rolled west onto 0: the cell takes a copy of the bottom face’s 7, and the face keeps it."
                                + " Prints 0.");
        assertThat(trace("1 6 0 0 5 / 0 1 2 3 4 5 / 1 1 1 1 1").sentence(5).in(Language.EN))
                .isEqualTo(
                        "Rolled east onto 5: the bottom face, which held 1, takes 5 and the cell becomes 0. Prints 3.");
        assertThat(trace("1 6 0 0 5 / 0 5 2 3 4 5 / 1 1 1 1 1").sentence(5).in(Language.KO))
                .as("a face that takes the value it held has lost nothing")
                .contains("바닥면은 5, 칸은 0이 됩니다");
    }

    @Test
    void theCsvHasTheStateAfterEachCommand() throws IOException {
        assertThat(csv(trace(EVERY_KIND))).isEqualTo("""
                step,command,moved,row,column,top,bottom,north,south,east,west
                1,1,true,0,1,0,7,0,0,0,0
                2,1,true,0,2,0,0,0,0,0,7
                3,1,false,0,2,0,0,0,0,0,7
                4,2,true,0,1,0,7,0,0,0,0
                5,2,true,0,0,0,0,0,0,7,0
                """);
    }

    @Test
    void aLongCsvAgreesWithTheOutput() throws IOException {
        Input input = Inputs.read(Inputs.ROLLING, Inputs.randomRoute(3, 4, 5, 3000, 99));

        Stream<String> tops = csv(input.solve().trace())
                .lines()
                .filter(line -> line.contains("true"))
                .map(line -> line.split(",")[5]);
        assertThat(tops).containsExactlyElementsOf(Inputs.output(input).lines().toList());
    }

    @Test
    void onlyWhatChangedIsMarked() {
        Trace trace = trace(EVERY_KIND);
        List<String> marks = List.of("changed", "to-face", "to-cell", "barrier");

        assertThat(IntStream.rangeClosed(0, 4)
                        .mapToObj(step -> Drawn.of(trace.figure(step, Language.EN)))
                        .map(figure -> marks.stream()
                                .filter(mark -> !figure.all(mark).isEmpty())
                                .toList()))
                .containsExactly(
                        List.of(),
                        List.of("changed", "to-face"),
                        List.of(),
                        List.of("barrier"),
                        List.of("changed", "to-cell"));
        assertThat(trace.rows(1, 5, Language.EN))
                .filteredOn(Trace.Row::idle)
                .extracting(Trace.Row::cells)
                .containsExactly(List.of("1 east", "(0, 2)", "Blocked", "–"));
    }

    @Test
    void aFigureTellsNothingOfLaterCommands() {
        Trace one = trace("2 3 0 0 6 / 0 7 3 / 2 0 5 / 1 4 1 3 2 2");
        Trace other = trace("2 3 0 0 3 / 0 7 3 / 2 0 5 / 1 4 2");

        for (int step = 0; step <= 2; step++) {
            assertThat(one.figure(step, Language.EN).html())
                    .isEqualTo(other.figure(step, Language.EN).html());
        }
    }

    @Property(seed = "14", tries = 8)
    void theDrawnCubesAreTheDrawnNetsAndAgreeWithTheCsv(@ForAll long seed) throws IOException {
        Trace trace = trace(Inputs.randomRoute(seed, 3, 4, 20, 99));
        List<String> lines = csv(trace).lines().toList();
        List<String> header = List.of(lines.get(0).split(","));
        for (int step = 1; step < lines.size(); step++) {
            Drawn figure = Drawn.of(trace.figure(step, Language.EN));
            Drawn after = figure.all("net").get(1);
            assertThat(figure.all("cube")).hasSize(2).allSatisfy(new FoldedNet(after)::assertFoldsInto);
            for (Drawn face : after.all("face")) {
                String side = face.first("role").text();
                String value = lines.get(step).split(",")[header.indexOf(side)];
                assertThat(face.first("value").text()).isEqualTo(value);
                assertThat(figure.first("cube", side, "value").text()).isEqualTo(value);
            }
        }
    }

    private static Trace trace(String scenario) {
        return Inputs.read(Inputs.ROLLING, scenario).solve().trace();
    }

    private static String csv(Trace trace) throws IOException {
        StringWriter out = new StringWriter();
        trace.writeCsv(out);
        return out.toString();
    }
}
