package dicelab.puzzle;

import dicelab.input.Refusal;
import dicelab.text.Message;
import java.util.List;

/** A solved input: computed once, then queried from any thread. */
public interface Solution {

    Input input();

    /** The input in a few words, such as "3 × 4 board, 9 commands". */
    Message summary();

    Answer answer();

    /** The alternatives that the answer is the best of; empty for a puzzle that follows one timeline. */
    List<Start> starts();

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
    Input extended(String step, Chance chance) throws Refusal;

    /** About how much memory this holds, input included, so that a cache can be bounded by bytes. */
    long bytes();

    /**
     * The judge's output, or as much of it as suits a page.
     *
     * @param first its first numbers
     * @param count how many numbers it has in all
     * @param note what the numbers are, such as "The top face after each of the 8 rolls"
     */
    record Answer(List<Integer> first, int count, Message note) {
        public static final int SHOWN = 24;
    }

    /** One alternative. Of those that are {@code best}, the first is the one that {@link #trace()} follows. */
    record Start(String name, int total, boolean best) {}
}
