package dicelab.folding;

import dicelab.die.Fold;
import dicelab.folding.FoldingProgram.Opposite;
import dicelab.paper.Hexominoes;
import dicelab.paper.NetTest;
import dicelab.paper.PaperCatalogue;
import dicelab.paper.Placement;
import dicelab.paper.Sheet;
import dicelab.puzzle.Catalogue;
import dicelab.puzzle.Chance;
import dicelab.puzzle.Input;
import java.util.List;
import java.util.stream.Stream;

/** The mistakes that only folding has: stopping short of six faces, and looking for the opposite in the wrong place. */
final class FoldingMistakes {
    private static final FoldingProgram RIGHT = new FoldingProgram();

    private static final NetTest HAS_AN_OPPOSITE = new NetTest(
            "folding.slip.opposite-only",
            true,
            (sheet, faces) -> !FoldingProgram.oppositeOne(sheet, faces).isEmpty());

    /** It counts the squares that it has reached, and not their faces. */
    private static final NetTest JOINED_WITH_AN_OPPOSITE = new NetTest(
            HAS_AN_OPPOSITE.slip(),
            true,
            HAS_AN_OPPOSITE.accepts().and((sheet, faces) -> faces.size() == Fold.SQUARES));

    private static final NetTest NO_COLLISION =
            new NetTest("folding.slip.apart", true, (sheet, faces) -> NetTest.different(faces) == faces.size());

    static final Catalogue CATALOGUE = PaperCatalogue.of(
            RIGHT,
            List.of(RIGHT.with(FoldingProgram::startOnFirstRead)),
            List.of(
                    RIGHT.mistake(
                            "opposite-only",
                            program -> program.decideBy(HAS_AN_OPPOSITE),
                            program -> program.decideBy(JOINED_WITH_AN_OPPOSITE)),
                    RIGHT.mistake("apart-unnoticed", program -> program.decideBy(NO_COLLISION))),
            List.of(
                    RIGHT.mistake(
                            "two-away",
                            program -> program.opposite = Opposite.TWO_AWAY_OR_KNIGHT,
                            program -> program.opposite = Opposite.TWO_AWAY),
                    RIGHT.mistake("opposite-of-start", program -> {
                        program.startOnFirstRead();
                        program.opposite = Opposite.OF_THE_START;
                    }),
                    RIGHT.mistake("opposite-sums-to-seven", program -> program.opposite = Opposite.SIX)),
            Stream.of("61/.234/..5", "/.1523/..64", "//315264")
                    .<Input>map(picture -> new FoldingInput(Sheet.of(picture)))
                    .toList(),
            examples());

    private FoldingMistakes() {}

    /** Each shape numbered as it is read, in the middle and in a corner; then the kit's, for the rarer mistakes. */
    private static Stream<Input> examples() {
        Stream<Input> plain = Stream.of(Placement.MIDDLE, Placement.NORTH_WEST)
                .flatMap(placement -> Hexominoes.images(Hexominoes.ALL).stream().map(placement::place))
                .map(shape -> new FoldingInput(new Sheet(shape.squares(), true)));
        return Stream.concat(plain, FoldingGenerator.everyShape(new Chance(0)).stream());
    }
}
