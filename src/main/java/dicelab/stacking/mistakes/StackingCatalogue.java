package dicelab.stacking.mistakes;

import dicelab.Internal;
import dicelab.puzzle.Catalogue;
import dicelab.puzzle.Chance;
import dicelab.puzzle.DbgReader;
import dicelab.puzzle.Input;
import dicelab.puzzle.ListedCatalogue;
import dicelab.puzzle.Matcher;
import dicelab.puzzle.Model;
import dicelab.puzzle.Printout;
import dicelab.stacking.cases.RandomTowers;
import dicelab.stacking.rules.Die;
import dicelab.stacking.steps.StackingInput;
import dicelab.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The known mistakes in stacking, and the towers that show them. */
@Internal
public final class StackingCatalogue extends ListedCatalogue {

    /**
     * The first is won only from A, with 1 at the bottom and 6 on top, and the second only from F, the other way up. So
     * a loop that misses its first or last face or value gets one of them wrong. Of many such towers, these show every
     * form of every mistake and keep the most of them apart.
     */
    private static final List<Input> CHECKUP = List.of(
            tower("143256 534216 124536 542136 253641 421365 523416 216354 543162 436215 "
                    + "531246 524136 156342 154326 124536 423651 351462 531246 215364 635214"),
            tower("125346 164532 542631 523641 621435 524136 435612 625341 632145 651324 "
                    + "542631 652413 543216 426135 251634 462135 352416 236154 142365 521364"),
            tower("316452 563142 156342 435612 653142 425163 354216 153642 135642 263514 "
                    + "654231 462315 365124 542136 135264 163425 312465 654132 264135 461523"));

    private static final int TALLEST_SMALL_TOWER = 12;
    private static final int TOWERS_OF_A_HEIGHT = 4_000;

    public static final Catalogue INSTANCE = new StackingCatalogue();

    private StackingCatalogue() {
        super(StackingStudentProgram.RIGHT, StackingMistakes.PLACES, CHECKUP);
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
    public Optional<Message> clue(List<Printout> wrong) {
        return Clue.in(wrong);
    }

    @Override
    public List<Model> otherStyles() {
        return List.of(
                StackingStudentProgram.RIGHT.with(program -> program.assumesMatch = true),
                StackingStudentProgram.RIGHT.with(program -> program.first = Method.DieCode.RIGHT),
                StackingStudentProgram.RIGHT.with(program -> program.sides = HiddenFaces.LISTED));
    }

    @Override
    public int mostAtOnce() {
        return 3;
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
