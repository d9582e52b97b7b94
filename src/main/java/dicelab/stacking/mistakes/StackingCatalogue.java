package dicelab.stacking.mistakes;

import dicelab.Internal;
import dicelab.puzzle.Catalogue;
import dicelab.puzzle.Chance;
import dicelab.puzzle.Input;
import dicelab.puzzle.Mistake;
import dicelab.puzzle.Model;
import dicelab.stacking.cases.RandomTowers;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The known mistakes in stacking, and the towers that show them. */
@Internal
public final class StackingCatalogue implements Catalogue {
    public static final StackingCatalogue INSTANCE = new StackingCatalogue();

    /** Of many seeds, the one whose three towers keep the answers of different mistakes furthest apart. */
    private static final long CHECKUP_SEED = 184_126;

    private static final int CHECKUP_HEIGHT = 16;
    private static final int TALLEST_SMALL_TOWER = 12;
    private static final int TOWERS_OF_A_HEIGHT = 4_000;

    @Override
    public List<Mistake> mistakes() {
        return StackingMistakes.ALL;
    }

    @Override
    public Model faultless() {
        return StackingStudentProgram.RIGHT;
    }

    @Override
    public List<Model> otherStyles() {
        return List.of(StackingStudentProgram.RIGHT.with(program -> program.assumesMatch = true));
    }

    @Override
    public int mostAtOnce() {
        return 2;
    }

    @Override
    public List<Input> checkup() {
        RandomTowers towers = new RandomTowers(new Chance(CHECKUP_SEED));
        return List.of(towers.tower(CHECKUP_HEIGHT), towers.tower(CHECKUP_HEIGHT), towers.tower(CHECKUP_HEIGHT));
    }

    /** Seeded towers, lowest first: there are too many to try them all. */
    @Override
    public Stream<Input> smallInputs() {
        RandomTowers towers = new RandomTowers(new Chance(0));
        return IntStream.range(0, TALLEST_SMALL_TOWER * TOWERS_OF_A_HEIGHT)
                .mapToObj(i -> towers.tower(1 + i / TOWERS_OF_A_HEIGHT));
    }
}
