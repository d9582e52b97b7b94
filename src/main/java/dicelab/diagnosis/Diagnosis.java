package dicelab.diagnosis;

import dicelab.diagnosis.output.FormFault;
import dicelab.diagnosis.output.OutputTokens;
import dicelab.diagnosis.output.ProgramAnswer;
import dicelab.puzzle.Feature;
import dicelab.puzzle.Mistake;
import dicelab.puzzle.Model;
import dicelab.puzzle.Puzzle;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What one program's outputs say about it. The same outputs always give the same diagnosis. */
public final class Diagnosis {
    private final Puzzle puzzle;
    private final List<Comparison> comparisons;

    /** Null for a puzzle with no catalogue, where nothing is searched for. */
    private final @Nullable Evidence evidence;

    private final List<Explanation> explanations;
    private final List<Mistake> unseen;
    private final boolean cutShort;

    private Diagnosis(Puzzle puzzle, List<Comparison> comparisons) {
        this.puzzle = puzzle;
        this.comparisons = comparisons;
        if (!puzzle.offers(Feature.MISTAKES)) {
            evidence = null;
            explanations = List.of();
            unseen = List.of();
            cutShort = false;
            return;
        }
        int surprises = comparisons.stream()
                .mapToInt(each -> each.answer().tokens().surprises(each.right()))
                .sum();
        evidence = new Evidence(puzzle.catalogue(), surprises, comparisons.size());
        MistakeSearch search = new MistakeSearch(
                puzzle.catalogue(),
                comparisons.stream()
                        .map(each -> each.answer().tokens().printout(each.input()))
                        .toList());
        explanations = hasWrongTokens() ? evidence.explain(search) : List.of();
        unseen = firstWrong().isEmpty() && !comparisons.isEmpty() ? search.singles() : List.of();
        cutShort = search.wasCutShort();
    }

    /** Compares one or more outputs of one program with the right ones, and looks for mistakes that explain them all. */
    public static Diagnosis of(Puzzle puzzle, List<Attempt> attempts) {
        Model faultless = puzzle.offers(Feature.MISTAKES) ? puzzle.catalogue().faultless() : null;
        return new Diagnosis(
                puzzle,
                attempts.stream().map(each -> new Comparison(each, faultless)).toList());
    }

    /** Whether the output is right, white space aside. Linear, with no search. */
    public static boolean isRight(Attempt attempt) {
        OutputTokens right = OutputTokens.rightOutput(attempt.input());
        return OutputTokens.printed(attempt.output(), right).matches(right);
    }

    public Puzzle puzzle() {
        return puzzle;
    }

    /** One for each attempt, in their order. */
    public List<Comparison> comparisons() {
        return comparisons;
    }

    public Optional<Comparison> firstWrong() {
        return comparisons.stream().filter(each -> !each.isRight()).findFirst();
    }

    /** The sets of mistakes that reproduce all the tokens, once faults of form are set aside: the preferred first. */
    public List<Explanation> explanations() {
        return explanations;
    }

    /** If every output is right: the mistakes that could be in the program all the same. */
    public List<Mistake> unseen() {
        return unseen;
    }

    public Report report() {
        return new Report(
                firstWrong().isEmpty() ? Verdict.CORRECT : Verdict.WRONG,
                firstWrong().map(this::partingStep).orElse(null),
                exactIds(true),
                null,
                faults().map(FormFault::id).distinct().toList(),
                cutShort,
                exactIds(false));
    }

    /** The explanations of the preferred kind, or else the others, if they reproduce the outputs word for word. */
    private List<List<String>> exactIds(boolean preferred) {
        return explanations.stream()
                .filter(each ->
                        isLiteral() && (each.isOpen() == explanations.get(0).isOpen()) == preferred)
                .map(Explanation::ids)
                .toList();
    }

    /** Whether there are wrong tokens to explain. A crash leaves too few, and words alone leave none. */
    boolean hasWrongTokens() {
        return comparisons.stream().anyMatch(Comparison::parts)
                && answers()
                        .map(ProgramAnswer::fault)
                        .filter(Objects::nonNull)
                        .noneMatch(fault -> fault.isCrash() || fault == FormFault.NO_ANSWER);
    }

    /** Whether the tokens that were matched are the outputs word for word. */
    boolean isLiteral() {
        return answers().allMatch(ProgramAnswer::literal);
    }

    boolean wasCutShort() {
        return cutShort;
    }

    /** Whether the explanations rest on so little that they may fit by chance. */
    boolean isThin() {
        return evidence != null && !explanations.isEmpty() && evidence.isThinFor(explanations.get(0));
    }

    boolean hasSearched() {
        return evidence != null;
    }

    /** Whether some sets of mistakes were left out because a fit would have meant nothing. */
    boolean leavesSetsOut() {
        return evidence != null && evidence.leavesSetsOut();
    }

    /** Whether the right answer is there, and no known mistake accounts for what else is. */
    boolean isFormOnly(Comparison comparison) {
        return comparison.answer().holdsRight() && (explanations.isEmpty() || !comparison.parts());
    }

    /** The step that should print the first wrong line. Only an explanation can say which step printed one too many. */
    @Nullable
    Integer partingStep(Comparison comparison) {
        if (isFormOnly(comparison)) {
            return null;
        }
        int line = comparison.partingLine();
        return Stream.concat(
                        Stream.of(comparison.stepOf(line)),
                        explanations.stream().map(each -> each.model().stepOf(comparison.input(), line)))
                .filter(OptionalInt::isPresent)
                .map(OptionalInt::getAsInt)
                .findFirst()
                .orElse(null);
    }

    Stream<FormFault> faults() {
        return comparisons.stream().flatMap(each -> faultOf(each).stream());
    }

    /** Lines too many or too few are no fault of form where a mistake accounts for them beyond doubt. */
    Optional<FormFault> faultOf(Comparison comparison) {
        boolean accountedFor = comparison.answer().literal() && !explanations.isEmpty() && !isThin();
        return accountedFor
                ? Optional.empty()
                : Optional.ofNullable(comparison.answer().fault());
    }

    private Stream<ProgramAnswer> answers() {
        return comparisons.stream().map(Comparison::answer);
    }
}
