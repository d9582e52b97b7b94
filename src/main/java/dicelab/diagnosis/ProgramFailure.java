package dicelab.diagnosis;

import dicelab.Internal;
import dicelab.puzzle.Mistake;
import dicelab.text.Message;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One way in which a program fails.
 *
 * @param run the smallest that fails this way
 * @param comparison that run's output beside the right one, for {@link Findings}; null unless the program finished
 * @param title what happens, in a few words with no full stop
 * @param when what is true of every input that failed this way, as {@code FEATURE OP NUMBER}
 * @param condition a sentence on when it happens; null if the runs are too few to say
 * @param cause the id of a fault of form or of a kind of crash
 * @param advice what to do about a crash or a timeout, or a clue to wrong answers; a fault of form has {@link Findings#fault}
 * @param message the program's own words for a crash, such as "IndexError: list index out of range"; else empty
 * @param line of the student's file, from 1
 * @param lineText that line without its indentation; empty if it is not known
 * @param mistakes those that account for this failure, though perhaps not for all the output
 */
@Internal
public record ProgramFailure(
        Verdict kind,
        Execution run,
        @Nullable Comparison comparison,
        Message title,
        List<String> when,
        @Nullable Message condition,
        @Nullable String cause,
        @Nullable Message advice,
        String message,
        @Nullable Integer line,
        String lineText,
        List<Mistake> mistakes) {}
