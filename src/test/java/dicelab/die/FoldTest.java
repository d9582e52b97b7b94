package dicelab.die;

import static org.assertj.core.api.Assertions.assertThat;

import dicelab.die.Fold.Move;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The known facts about six joined squares, and every one of their shapes against paper that is really bent. */
class FoldTest {
    private static final List<Shape> SHAPES = Shape.all(6);
    private static final List<Shape> IMAGES =
            SHAPES.stream().flatMap(shape -> shape.images().stream()).toList();

    @Test
    void elevenOfThirtyFiveShapesAreNets() {
        assertThat(IntStream.rangeClosed(1, 6).map(size -> Shape.all(size).size()))
                .containsExactly(1, 1, 2, 5, 12, 35);
        assertThat(SHAPES).filteredOn(shape -> new Fold(shape).isNet()).hasSize(11);
    }

    @Test
    void withTurnsAndMirrorImagesSixtyFourOfTwoHundredAndSixteenAre() {
        assertThat(IMAGES).hasSize(216).doesNotHaveDuplicates();
        assertThat(IMAGES).filteredOn(shape -> new Fold(shape).isNet()).hasSize(64);
    }

    /** The die starts on each square in turn, and the paper is bent along other creases each time. */
    @Test
    void rollingAgreesWithBendingWhateverTheRoute() {
        Random random = new Random(1917);
        for (Shape shape : IMAGES) {
            for (Square start : shape.squares()) {
                Fold fold = new Fold(shape, start);
                BentPaper paper = new BentPaper(shape.squares(), random);

                assertThat(fold.isNet()).as("%s from %s", shape, start).isEqualTo(paper.closes());
                assertThat(fold.isNet()).isEqualTo(new Fold(shape).isNet());
                if (fold.isNet()) {
                    assertThat(shape.squares())
                            .filteredOn(square -> paper.areOpposite(start, square))
                            .isEqualTo(fold.squares(Side.TOP));
                }
            }
        }
    }

    @Test
    void everyMoveIsOneRollOverPaperAndEachCollisionLeavesAFaceBare() {
        for (Shape shape : IMAGES) {
            Fold fold = new Fold(shape);
            List<Move> moves = fold.moves();
            for (int i = 1; i < moves.size(); i++) {
                Move move = moves.get(i);
                assertThat(move.square()).isEqualTo(moves.get(i - 1).square().toward(move.direction()));
                assertThat(move.die()).isSameAs(moves.get(i - 1).die().roll(move.direction()));
            }
            long faces = shape.squares().stream().map(fold::face).distinct().count();
            assertThat(fold.reached()).containsExactlyInAnyOrderElementsOf(shape.squares());
            assertThat(fold.bareFaces()).hasSize(6 - (int) faces);
            assertThat(moves.get(moves.size() - 1).back()).isFalse();
        }
    }

    @Test
    void aCornerJoinsNothing() {
        Fold fold = new Fold(Shape.of("###../...##/....#"));

        assertThat(fold.isNet()).isFalse();
        assertThat(fold.apart()).containsExactly(new Square(1, 3), new Square(1, 4), new Square(2, 4));
        assertThat(fold.moves()).extracting(Move::back).containsExactly(false, false, false, true, true);
    }
}
