package dicelab.puzzle;

import dicelab.Internal;
import dicelab.input.Refusal;
import dicelab.text.Language;
import dicelab.text.Message;
import java.util.List;
import java.util.Optional;

/** A solved input: computed once, then queried from any thread. */
public interface Solution {

    Input input();

    /** The input in a few words, such as "3 × 4 board, 9 commands". */
    Message summary();

    Answer answer();

    /** The output's first tokens, as a page shows them. A puzzle that prints words or long numbers gives them here. */
    @Internal
    default List<String> firstTokens() {
        return answer().first().stream().map(String::valueOf).toList();
    }

    /** The alternatives that the answer is the best of; empty for a puzzle that follows one timeline. */
    default List<Start> starts() {
        return List.of();
    }

    /** Whether its pictures label the faces with numbers, which a projector hides. Letters pass for no value, and stay. */
    @Internal
    default boolean numbersFaces() {
        return starts().isEmpty();
    }

    /** The steps that lead to the answer. */
    Trace trace();

    /** The steps from one of {@link #starts()}. */
    default Trace trace(Start start) {
        return trace();
    }

    /**
     * A copy of the input with one more step, for which it must have room.
     *
     * @param step the command or die, as the puzzle's own {@code whatif} form sends it
     * @param chance for a form that leaves the step to chance
     */
    default Input extended(String step, Chance chance) throws Refusal {
        throw Feature.WHAT_IF.notOffered();
    }

    /** Something to try with this input: under the steps on its page, and behind a button on the projector. */
    @Internal
    default Optional<Insert> insert(Language language) {
        return Optional.empty();
    }

    /** Sheets of paper made from this input, which {@code /r/ID/print} shows. */
    @Internal
    default Optional<Insert> printable(Language language) {
        return Optional.empty();
    }

    /** About how much memory this holds, input included, so that a cache can be bounded by bytes. */
    long bytes();

    /**
     * The judge's output, or as much of it as suits a page.
     *
     * @param first its first numbers; empty where they are no {@code int}s, and {@link Solution#firstTokens} has them
     * @param count how many numbers it has in all
     * @param note what the numbers are, such as "The top face after each of the 8 rolls"
     */
    record Answer(List<Integer> first, int count, Message note) {
        public static final int SHOWN = 24;
    }

    /** One alternative. Of those that are {@code best}, the first is the one that {@link #trace()} follows. */
    record Start(String name, int total, boolean best) {}
}
