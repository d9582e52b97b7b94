package dicelab.paper;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dicelab.Inputs;
import dicelab.UnderTest;
import dicelab.die.BentPaper;
import dicelab.die.Shape;
import dicelab.die.Square;
import dicelab.drawing.Drawn;
import dicelab.input.Refusal;
import dicelab.puzzle.Input;
import dicelab.puzzle.Question;
import dicelab.puzzle.Question.Choice;
import dicelab.puzzle.Question.Verdict;
import dicelab.puzzle.Trace;
import dicelab.text.Language;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the generic tests cannot know about the two puzzles on paper: their answers, refusals and steps. */
class PaperPuzzlesTest {
    private static final String CROSS = ".#/####/.#";
    private static final List<Shape> SHAPES = Shape.all(6);

    @Property(seed = "2642", tries = 200)
    void theNumberOppositeOneIsThatOfBentPaper(@ForAll long seed) throws Refusal {
        Random random = new Random(seed);
        List<Square> squares = new ArrayList<>(anywhere(random).squares());
        if (random.nextInt(4) == 0) {
            Square moved = new Square(random.nextInt(6), random.nextInt(6));
            squares.set(0, squares.contains(moved) ? squares.get(0) : moved);
        }
        Collections.shuffle(squares, random);
        BentPaper paper = new BentPaper(squares, random);
        int opposite = IntStream.rangeClosed(2, 6)
                .filter(number -> paper.closes() && paper.areOpposite(squares.get(0), squares.get(number - 1)))
                .findFirst()
                .orElse(0);

        assertThat(Inputs.output(paste("folding", text(squares, true)))).isEqualTo(opposite + "\n");
    }

    @Property(seed = "1917", tries = 60)
    void eachOfThreeGridsIsJudgedAsBentPaperIs(@ForAll long seed) throws Refusal {
        Random random = new Random(seed);
        StringBuilder text = new StringBuilder();
        StringBuilder verdicts = new StringBuilder();
        for (int grid = 0; grid < 3; grid++) {
            List<Square> squares = anywhere(random).squares();
            text.append(text(squares, false));
            verdicts.append(new BentPaper(squares, random).closes() ? "yes\n" : "no\n");
        }

        assertThat(Inputs.output(paste("nets", text.toString()))).isEqualTo(verdicts.toString());
    }

    @Test
    void gridsMayBeSpacedOutRunTogetherOrDrawn() throws Refusal {
        String plain = grids(CROSS, "######", "###/..###");
        String together = plain.replace(" ", "");
        for (String written : List.of(
                plain.replaceAll("((?:.*\n){6})", "$1\n"),
                "######\n" + plain + "......\nyes\nno\nyes\n",
                "예제 입력 1\r\n" + together.replace("\n", "\r\n"),
                together.replace('0', '.').replace('1', '#').replaceAll("((?:.*\n){6})", "$1\n"),
                plain.replace('0', '.').replace('1', '#'),
                plain.replace('\n', ' '))) {
            assertThat(Inputs.text(paste("nets", written))).as(written).isEqualTo(plain);
        }
        String numbered = grids("61/.234/..5");
        assertThat(Inputs.output(paste("folding", numbered.replace(" ", "").replace('0', '.') + "\n5\n")))
                .isEqualTo("5\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            nets    | .#/####/.# ###/...### ######  | Line 8: the squares of grid 2 lie apart
            nets    | .#/####/.# ###### #####       | Grid 3, which ends at line 18, needs 6 squares, but has only 5
            nets    | .#/####/.## ###### ######     | Grid 1 needs 6 squares, but has 7: the seventh is on line 3
            nets    | .#/####/.#                    | Three grids need 18 rows, but there are only 6
            nets    | ###### ###### ###### ######   | Three grids have 18 rows, but there are 24
            nets    | 123456 ###### ######          | Line 1: a cell must be 0 or 1, but it is 2
            folding | .5/1234                       | has no square numbered 6
            folding | .5/2346                       | has no square numbered 1
            folding | .5/1234/.63                   | Line 3: a second square has the number 3
            folding | .5/1234/.67                   | Line 3: a cell must be 0 to 6, but it is 7
            """)
    void aRefusalNamesTheGridAndTheCause(String puzzle, String pictures, String problem) {
        assertThat(problem(puzzle, grids(pictures.split(" ")))).contains(problem);
    }

    @Test
    void aDrawnGridIsRefusedForWhatItLacks() {
        assertThat(problem("folding", "......\n.#....\n####..\n.#....\n......\n......\n"))
                .isEqualTo("Line 2: each square needs its number, but one is written as #.");
        assertThat(problem("folding", ".5..\n1234\n.6..\n"))
                .isEqualTo("Line 1: each row of the grid needs 6 numbers, but this line has 4.");
    }

    @ParameterizedTest
    @CsvSource({"21/..34/...56, squares 3", "1/.23/.456, squares 2", "235/.4/.6/..1, squares 2"})
    void squaresApartAreAnsweredWithZeroAndTheReason(String picture, String unreached) throws Refusal {
        Input input = paste("folding", grids(picture));

        assertThat(Inputs.output(input)).isEqualTo("0\n");
        assertThat(input.solve().answer().note().in(Language.EN)).contains("not all joined");
        assertThat(input.solve().trace().sentence(input.steps()).in(Language.EN))
                .contains("No edge leads to " + unreached);
    }

    @Test
    void theDieBacksOutAndTheLastStepMarksTheCollisionAndTheBareFace() throws Refusal {
        Trace trace = paste("folding", grids("6..5/3124")).solve().trace();
        Drawn last = Drawn.of(trace.figure(9, Language.EN));

        assertThat(trace.rows(1, 9, Language.EN))
                .extracting(row -> row.cells().get(1) + row.cells().get(2) + (row.idle() ? " back" : ""))
                .containsExactly("1A", "2B", "4A′", "5C′", "4A′ back", "2B back", "1A back", "3B′", "6C′");
        assertThat(marked(last, "changed")).containsExactly("6", "5", "C′");
        assertThat(marked(last, "covered")).containsExactly("C");
        assertThat(marked(Drawn.of(trace.figure(8, Language.EN)), "changed")).isEmpty();
    }

    @Test
    void onlyWhatHappensIsJudgedRightAndEveryWrongChoiceIsExplained() throws Refusal {
        Trace trace = paste("folding", grids("6..5/3124")).solve().trace();
        List<String> right = new ArrayList<>();
        for (int step = 1; step <= 9; step++) {
            Question question = trace.question(step);
            assertThat(question.prompt().in(Language.KO) + question.cue().in(Language.KO))
                    .as("no face is named before the answer")
                    .doesNotContainPattern("[ABC]");
            for (int part = 0; part < 2; part++) {
                for (Choice choice : question.parts().get(part).choices()) {
                    List<String> guess = part == 0 ? List.of(choice.value(), "new") : List.of("f0", choice.value());
                    Verdict verdict = question.judge(guess).get(part);
                    assertThat(verdict.why().in(Language.KO)).endsWith("니다.");
                    if (verdict.right()) {
                        right.add(part == 0 ? choice.label().in(Language.EN) : choice.value());
                    } else {
                        assertThat(question.meaning(part, choice, 7).in(Language.KO))
                                .startsWith("7명은");
                    }
                }
            }
        }
        assertThat(String.join(" ", right))
                .isEqualTo("A new B new A′ new C′ new A′ back B back A back B′ new C′ collides");
    }

    private static List<String> marked(Drawn figure, String mark) {
        return figure.all("face").stream()
                .filter(face -> !face.all(mark).isEmpty())
                .map(face -> face.first("value").text())
                .toList();
    }

    private static Shape anywhere(Random random) {
        List<Shape> images = SHAPES.get(random.nextInt(SHAPES.size())).images();
        Shape shape = images.get(random.nextInt(images.size()));
        return shape.at(random.nextInt(7 - shape.rows()), random.nextInt(7 - shape.columns()));
    }

    private static String text(List<Square> squares, boolean numbered) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < 36; i++) {
            int number = squares.indexOf(new Square(i / 6, i % 6)) + 1;
            text.append(numbered ? number : Math.min(1, number)).append(i % 6 == 5 ? '\n' : ' ');
        }
        return text.toString();
    }

    /** Each picture filled out to six rows of six, valid or not. */
    private static String grids(String... pictures) {
        StringBuilder text = new StringBuilder();
        for (String picture : pictures) {
            Stream.of((picture + "//////").split("/", -1)).limit(6).forEach(row -> {
                String cells =
                        (row + "......").substring(0, 6).replace('.', '0').replace('#', '1');
                text.append(String.join(" ", cells.split(""))).append('\n');
            });
        }
        return text.toString();
    }

    private static Input paste(String puzzle, String text) throws Refusal {
        return UnderTest.PUZZLES
                .read(text.getBytes(UTF_8), UnderTest.puzzle(puzzle))
                .input();
    }

    private static String problem(String puzzle, String text) {
        return catchThrowableOfType(Refusal.class, () -> paste(puzzle, text))
                .problem()
                .in(Language.EN);
    }
}
