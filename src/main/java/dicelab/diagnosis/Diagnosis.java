package dicelab.diagnosis;

import dicelab.diagnosis.Execution.Ending;
import dicelab.diagnosis.output.FormFault;
import dicelab.puzzle.Feature;
import dicelab.puzzle.Input;
import dicelab.puzzle.Mistake;
import dicelab.puzzle.Model;
import dicelab.puzzle.Puzzle;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What one program's outputs say about it. The same outputs always give the same diagnosis. */
public final class Diagnosis {
    private final Puzzle puzzle;
    private final List<Comparison> comparisons;

    /** Null for a puzzle with no catalogue, where nothing is searched for. */
    private final @Nullable Blame blame;

    private final boolean allFinished;

    /** The wrong output that is told of first. */
    private final Optional<Comparison> lead;

    private Diagnosis(
            Puzzle puzzle,
            List<Comparison> comparisons,
            @Nullable Blame blame,
            boolean allFinished,
            Optional<Comparison> lead) {
        this.puzzle = puzzle;
        this.comparisons = comparisons;
        this.blame = blame;
        this.allFinished = allFinished;
        this.lead = lead;
    }

    /** Compares one or more outputs of one program with the right ones, and looks for mistakes that explain them all. */
    public static Diagnosis of(Puzzle puzzle, List<Attempt> attempts) {
        return ofRuns(puzzle, attempts.stream().map(ProgramRuns::pasted).toList());
    }

    /** Compares the outputs of the runs that finished. */
    static Diagnosis ofRuns(Puzzle puzzle, List<Execution> runs) {
        List<Comparison> read = runs.stream()
                .filter(run -> run.ending() == Ending.FINISHED)
                .map(run -> compare(puzzle, run))
                .toList();
        List<Comparison> comparisons =
                read.stream().map(each -> each.unlessSwappedWith(read)).toList();
        List<Input> crashed = Stream.concat(
                        runs.stream()
                                .filter(run -> run.ending() == Ending.CRASHED)
                                .map(Execution::input),
                        comparisons.stream()
                                .filter(each -> each.answer().crashed())
                                .map(Comparison::input))
                .toList();
        Blame blame = !puzzle.offers(Feature.MISTAKES)
                ? null
                : Blame.of(
                        puzzle,
                        comparisons.stream()
                                .filter(Comparison::hasAnswer)
                                .map(each -> each.answer().tokens().printout(each.input()))
                                .toList(),
                        crashed);
        return new Diagnosis(
                puzzle,
                comparisons,
                blame,
                read.size() == runs.size() && comparisons.stream().allMatch(Comparison::hasAnswer),
                comparisons.stream().filter(each -> !each.isRight()).findFirst());
    }

    static Comparison compare(Puzzle puzzle, Execution run) {
        return new Comparison(
                run, puzzle.offers(Feature.MISTAKES) ? puzzle.catalogue().faultless() : null);
    }

    /** Whether the output is right, with white space, {@code dbg} lines and a console's own set aside. Linear, with no search. */
    public static boolean isRight(Attempt attempt) {
        return new Comparison(ProgramRuns.pasted(attempt), null).isRight();
    }

    /** The same diagnosis, told of this one of its wrong outputs. */
    Diagnosis ledBy(Comparison comparison) {
        return new Diagnosis(puzzle, comparisons, blame, allFinished, Optional.of(comparison));
    }

    public Puzzle puzzle() {
        return puzzle;
    }

    /** One for each attempt, in their order. */
    public List<Comparison> comparisons() {
        return comparisons;
    }

    public Optional<Comparison> firstWrong() {
        return lead;
    }

    /** The sets of mistakes that reproduce all the tokens, once faults of form are set aside: the preferred first. */
    public List<Explanation> explanations() {
        return blame().map(Blame::explanations).orElse(List.of());
    }

    /** If every output is right: the mistakes that could be in the program all the same. */
    public List<Mistake> unseen() {
        return isAllRight() ? blame().map(Blame::unseen).orElse(List.of()) : List.of();
    }

    public Report report() {
        // Another output's fault would seem to be this one's, which it cannot be.
        boolean tooLong = lead.filter(first -> first.surplus() > 0).isPresent();
        return new Report(
                lead.isEmpty() ? Verdict.CORRECT : Verdict.WRONG,
                lead.map(this::partingStep).orElse(null),
                exactIds(true),
                null,
                faults().filter(fault -> !(tooLong && fault == FormFault.CUT_SHORT))
                        .map(FormFault::id)
                        .distinct()
                        .toList(),
                wasCutShort(),
                exactIds(false));
    }

    /** The explanations of the preferred kind, or else the others, if they reproduce the outputs word for word. */
    private List<List<String>> exactIds(boolean preferred) {
        return explanations().stream()
                .filter(each -> isLiteral()
                        && comparisons.stream().allMatch(Comparison::hasAnswer)
                        && (each.isOpen() == explanations().get(0).isOpen()) == preferred)
                .map(Explanation::ids)
                .toList();
    }

    Optional<Blame> blame() {
        return Optional.ofNullable(blame);
    }

    /** Whether every run ended with an answer. */
    boolean allFinished() {
        return allFinished;
    }

    boolean isAllRight() {
        return allFinished && lead.isEmpty() && !comparisons.isEmpty();
    }

    /** Whether the tokens that were matched are the outputs word for word. */
    boolean isLiteral() {
        return comparisons.stream()
                .filter(Comparison::hasAnswer)
                .allMatch(each -> each.answer().literal());
    }

    boolean wasCutShort() {
        return blame != null && blame.wasCutShort();
    }

    /** Whether there are explanations, and they are more than a guess. */
    boolean isConfirmed() {
        return blame != null && blame.isConfirmed();
    }

    /** The mistakes that are each a confirmed explanation by themselves. */
    List<Mistake> confirmedAlone() {
        return explanations().stream()
                .filter(each -> isConfirmed() && each.mistakes().size() == 1)
                .map(each -> each.mistakes().get(0))
                .toList();
    }

    boolean isWeakGuess() {
        return blame != null && blame.isWeakGuess();
    }

    /** Whether the right answer is there, and no known mistake accounts for what else is. */
    boolean isFormOnly(Comparison comparison) {
        return comparison.answer().holdsRight()
                && (!comparison.parts() || faultOf(comparison).isPresent());
    }

    /** Whether its answer is wrong, and not only its form. An output that only stops early has no wrong token. */
    boolean hasWrongToken(Comparison comparison) {
        return comparison.hasAnswer()
                && !isFormOnly(comparison)
                && !faultOf(comparison).equals(Optional.of(FormFault.CUT_SHORT));
    }

    /** The step that should print the first wrong line. Only an explanation can say which step printed one too many. */
    @Nullable
    Integer partingStep(Comparison comparison) {
        if (isFormOnly(comparison)) {
            return null;
        }
        Optional<Integer> ofTotal = FirstWrongStep.of(this, comparison).flatMap(FirstWrongStep::step);
        if (ofTotal.isPresent()) {
            return ofTotal.get();
        }
        int line = comparison.partingLine();
        return Stream.concat(
                        Stream.of(stepOfExtraLine(comparison), comparison.stepOf(line)),
                        explanations().stream().map(each -> each.model().stepOf(comparison.input(), line)))
                .filter(OptionalInt::isPresent)
                .map(OptionalInt::getAsInt)
                .findFirst()
                .orElse(null);
    }

    /**
     * Where the output is the right one with more lines among its own: the first step that prints, by the first
     * explanation, and should not. Lines that happen to be equal can hide that until much later.
     */
    OptionalInt stepOfExtraLine(Comparison comparison) {
        if (explanations().isEmpty()
                || comparison.surplus() <= 0
                || !comparison.answer().tokens().holdsInOrder(comparison.right())) {
            return OptionalInt.empty();
        }
        Model model = explanations().get(0).model();
        int first = 0;
        for (int last = comparison.partingLine(); first < last; ) {
            int middle = (first + last) >>> 1;
            if (model.stepOf(comparison.input(), middle).equals(comparison.stepOf(middle))) {
                first = middle + 1;
            } else {
                last = middle;
            }
        }
        OptionalInt step = model.stepOf(comparison.input(), first);
        boolean early =
                step.orElse(Integer.MAX_VALUE) < comparison.stepOf(first).orElse(Integer.MAX_VALUE);
        return early ? step : OptionalInt.empty();
    }

    Stream<FormFault> faults() {
        return comparisons.stream().flatMap(each -> faultOf(each).stream());
    }

    /**
     * An output with lines too many or too few may look like a fault of form by chance. It is none where a mistake
     * accounts for it, or where another output is off in the same direction without looking so. A guess is not enough
     * to account for lines that are missing, since a part of any output may have been copied.
     */
    Optional<FormFault> faultOf(Comparison comparison) {
        FormFault fault = comparison.answer().fault();
        if (fault == null || !comparison.answer().literal() || !comparison.hasAnswer()) {
            return Optional.ofNullable(fault);
        }
        boolean accountedFor =
                fault == FormFault.CUT_SHORT ? isConfirmed() : !explanations().isEmpty();
        boolean byChance = comparisons.stream()
                .anyMatch(other -> other.answer().fault() == null
                        && Integer.signum(other.surplus()) == Integer.signum(comparison.surplus()));
        // The code of 4 is 52, but a 4 in place of 52 is a wrong answer until another output shows a character.
        boolean onlyDigits = fault == FormFault.CHARACTER_CODES
                && comparisons.stream()
                        .map(Comparison::answer)
                        .noneMatch(other -> other.fault() == fault && !other.literal());
        return accountedFor || byChance || onlyDigits ? Optional.empty() : Optional.of(fault);
    }
}
