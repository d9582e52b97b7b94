package dicelab.paper;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dicelab.diagnosis.KitInputs;
import dicelab.die.Shape;
import dicelab.die.Square;
import dicelab.folding.Folding;
import dicelab.nets.Nets;
import dicelab.puzzle.Input;
import dicelab.puzzle.Model;
import dicelab.puzzle.Puzzle;
import dicelab.puzzle.Slip;
import dicelab.text.Language;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** What each model prints, and what the kits hold. */
class PaperMistakesTest {
    private static final Nets NETS = new Nets();
    private static final Folding FOLDING = new Folding();

    static List<Puzzle> puzzles() {
        return List.of(NETS, FOLDING);
    }

    @ParameterizedTest
    @CsvSource({
        "box-3x4, 0, no no yes",
        "box-3x4, 1, yes yes no",
        "row-of-four, 0, yes no no",
        "row-of-four, 1, yes no yes",
        "face-by-position, 0, no no no",
        "one-walk, 0, no yes no"
    })
    void threeGridsTellTheRulesOfThumbApart(String id, int form, String output) {
        assertThat(form(NETS, id, form).tokens(nets("#####/#", "###/..###", "###/..##/..#")))
                .containsExactly(output.split(" "));
    }

    @ParameterizedTest
    @CsvSource({"box-3x4, 1, 64, 12", "one-walk, 0, 20, 0", "no-mirror-images, 0, 36, 0", "always-yes, 0, 64, 152"})
    void soManyOfThe216AreAccepted(String id, int form, int nets, int others) {
        assertThat(accepted(form(NETS, id, form), Hexominoes.images(Hexominoes.NETS)))
                .isEqualTo(nets);
        assertThat(accepted(form(NETS, id, form), Hexominoes.images(Hexominoes.OTHERS)))
                .isEqualTo(others);
    }

    @Test
    void oneWalkFoldsOnlyTheFourNetsWithoutABranch() {
        assertThat(accepted(form(NETS, "one-walk", 0), Hexominoes.NETS)).isEqualTo(4);
    }

    @Test
    void aKnightsMoveAwayNeedNotBeOpposite() {
        Input input = FOLDING.input(List.of(Sheet.of("61/.234/..5")));

        assertThat(new String(input.outputBytes(), UTF_8)).isEqualTo("5\n");
        assertThat(form(FOLDING, "two-away", 0).tokens(input)).containsExactly("4");
    }

    @Test
    void aSlipNamesItsGridAndTheStepThatComesToTheSquare() {
        Slip slip = form(NETS, "edge-skipped", 1).slip(nets("###/###", "//###/..###", "/..#/..####/..#"));

        assertThat(slip.exhibit().sentence().in(Language.EN))
                .matches("Grid 3: The program takes \\(2,.5\\) to be outside the grid.*");
        assertThat(slip.step()).isEqualTo(6 + 6 + 5);
    }

    @ParameterizedTest
    @MethodSource("puzzles")
    void theFaultlessModelIsRightInEveryStyle(Puzzle puzzle) {
        Stream.concat(Stream.of(puzzle.catalogue().faultless()), puzzle.catalogue().otherStyles().stream())
                .forEach(model -> assertThat(KitInputs.of(puzzle))
                        .allSatisfy(input -> assertThat(model.tokens(input))
                                .isEqualTo(input.solve().firstTokens())));
    }

    @ParameterizedTest
    @MethodSource("puzzles")
    void theKitHasEveryShapeAndANetOnEveryCell(Puzzle puzzle) {
        List<Sheet> joined =
                sheets(puzzle).filter(sheet -> sheet.fold().apart().isEmpty()).toList();

        assertThat(joined.stream().map(sheet -> sheet.shape().at(0, 0)).distinct())
                .hasSize(216);
        assertThat(joined.stream()
                        .filter(sheet -> sheet.fold().isNet())
                        .flatMap(sheet -> sheet.squares().stream())
                        .distinct())
                .hasSize(36);
    }

    /** A kind of square is known by its net, and by what is left of that without it. */
    @Test
    void foldingsKitHasTheOneOnEachKindOfSquareAndSquaresApart() {
        List<List<Object>> everyKind = Hexominoes.NETS.stream()
                .flatMap(net -> net.squares().stream().map(square -> kind(net, square)))
                .toList();

        assertThat(sheets(FOLDING)
                        .map(sheet -> kind(sheet.shape(), sheet.squares().get(0))))
                .containsAll(everyKind);
        assertThat(sheets(FOLDING).filter(sheet -> !sheet.fold().apart().isEmpty()))
                .hasSizeGreaterThan(10);
    }

    /** Users keep seeds in place of inputs. If this fails, mend the generator, never the test. */
    @Test
    void aSeedGivesTheSameInputInEveryRelease() {
        assertThat(NETS.generator().generate(1, 1)).isEqualTo(nets("//.##/.#/.#/.##", "..###/###", "//.#/.####/.#"));
        assertThat(FOLDING.generator().generate(1, 1))
                .isEqualTo(FOLDING.input(List.of(Sheet.of("/....3/....5/...41/...6/...2"))));
    }

    private static List<Object> kind(Shape shape, Square one) {
        Shape rest = new Shape(
                shape.squares().stream().filter(square -> !square.equals(one)).toList());
        return List.of(shape.images().get(0), rest.images().get(0));
    }

    private static Stream<Sheet> sheets(Puzzle puzzle) {
        return KitInputs.of(puzzle).stream().flatMap(input -> ((PaperInput) input).sheets().stream());
    }

    private static long accepted(Model model, List<Shape> shapes) {
        return shapes.stream()
                .map(shape -> NETS.input(Collections.nCopies(3, Sheet.of(shape))))
                .filter(input -> model.tokens(input).get(0).equals("yes"))
                .count();
    }

    private static Input nets(String... pictures) {
        return NETS.input(Stream.of(pictures).map(Sheet::of).toList());
    }

    private static Model form(Puzzle puzzle, String id, int form) {
        return puzzle.catalogue().mistakes().stream()
                .filter(mistake -> mistake.id().equals(id))
                .findFirst()
                .orElseThrow()
                .forms()
                .get(form);
    }
}
