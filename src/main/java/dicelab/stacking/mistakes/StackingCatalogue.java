package dicelab.stacking.mistakes;

import dicelab.Internal;
import dicelab.puzzle.Catalogue;
import dicelab.puzzle.Chance;
import dicelab.puzzle.DbgReader;
import dicelab.puzzle.Input;
import dicelab.puzzle.Matcher;
import dicelab.puzzle.Mistake;
import dicelab.puzzle.Model;
import dicelab.puzzle.Printout;
import dicelab.stacking.cases.RandomTowers;
import dicelab.stacking.rules.Die;
import dicelab.stacking.steps.StackingInput;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The known mistakes in stacking, and the towers that show them. */
@Internal
public final class StackingCatalogue implements Catalogue {
    public static final StackingCatalogue INSTANCE = new StackingCatalogue();

    /**
     * The first is won only from A, with 1 at the bottom and 6 on top, and the second only from F, the other way up. So
     * a loop that misses its first or last face or value gets one of them wrong. Of many such towers, these show every
     * form of every mistake and keep the most of them apart.
     */
    private static final List<Input> CHECKUP = List.of(
            tower("132546 246153 514632 246153 164532 614253 152643 251634 123546 361542 "
                    + "245163 156432 256431 256134 654312 416253 654213 235416 236145 362514"),
            tower("152346 562413 543126 324615 621354 514236 321546 265431 423615 513426 "
                    + "354126 625341 532146 214635 634215 216543 135462 145632 312564 264135"),
            tower("451263 623154 612435 254136 453261 326154 513264 514362 645123 236451 "
                    + "165423 425631 456231 635214 162435 532164 543216 613254 163524 326154"));

    private static final int TALLEST_SMALL_TOWER = 12;
    private static final int TOWERS_OF_A_HEIGHT = 4_000;

    @Override
    public List<Mistake> mistakes() {
        return StackingMistakes.ALL;
    }

    @Override
    public List<List<Mistake>> places() {
        return StackingMistakes.PLACES;
    }

    @Override
    public Matcher matcher(List<Printout> printouts) {
        return new StackingMatcher(printouts);
    }

    @Override
    public Optional<DbgReader> dbgReader() {
        return Optional.of(new StackingDbg());
    }

    @Override
    public Model faultless() {
        return StackingStudentProgram.RIGHT;
    }

    @Override
    public List<Model> otherStyles() {
        return List.of(
                StackingStudentProgram.RIGHT.with(program -> program.assumesMatch = true),
                StackingStudentProgram.RIGHT.with(program -> program.firstApart = true));
    }

    @Override
    public int mostAtOnce() {
        return 3;
    }

    @Override
    public List<Input> checkup() {
        return CHECKUP;
    }

    /** Seeded towers, lowest first: there are too many to try them all. */
    @Override
    public Stream<Input> smallInputs() {
        RandomTowers towers = new RandomTowers(new Chance(0));
        return IntStream.range(0, TALLEST_SMALL_TOWER * TOWERS_OF_A_HEIGHT)
                .mapToObj(i -> towers.tower(1 + i / TOWERS_OF_A_HEIGHT));
    }

    private static Input tower(String dice) {
        return new StackingInput(Stream.of(dice.split(" "))
                .map(die -> Die.of(die.chars().map(digit -> digit - '0').toArray()))
                .toArray(Die[]::new));
    }
}
