package dicelab.puzzle;

import dicelab.Internal;
import dicelab.text.Message;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** A valid, immutable input for one puzzle. Nothing that is done with it later can fail for its content. */
public interface Input {
    /** The most dice or commands that an input may have. */
    int MAX_STEPS = 1_000_000;

    String puzzleId();

    /** How many steps its {@link Trace} has, such as dice or commands. The work of solving it grows with these. */
    int steps();

    /** How large it is, which may be more than its steps. Inputs are generated, ordered and shrunk by this. */
    @Internal
    default int size() {
        return steps();
    }

    /** Whether its output is verdicts, such as yes or a 0 for "impossible", and not amounts that could be near or unset. */
    @Internal
    default boolean asksForVerdicts() {
        return false;
    }

    /** The ways in which it is past the judge's limits; empty if the judge would take it. */
    default List<Message> pastJudgeLimits() {
        return List.of();
    }

    /** Writes it in canonical form. Links are made from this text, so it must never change. */
    void writeInput(NumberWriter out) throws IOException;

    /** Writes what the judge expects, in time linear in the input, and keeps no step. */
    void writeOutput(NumberWriter out) throws IOException;

    /** Solves it so that any step can be shown. Linear in the input. */
    Solution solve();

    default byte[] inputBytes() {
        return NumberWriter.collect(this::writeInput);
    }

    @Internal
    default String inputText() {
        return new String(inputBytes(), StandardCharsets.UTF_8);
    }

    default byte[] outputBytes() {
        return NumberWriter.collect(this::writeOutput);
    }
}
