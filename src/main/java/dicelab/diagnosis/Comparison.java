package dicelab.diagnosis;

import dicelab.Internal;
import dicelab.diagnosis.output.OutputTokens;
import dicelab.diagnosis.output.ProgramAnswer;
import dicelab.puzzle.Input;
import dicelab.puzzle.Model;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** One output beside the right one. */
public final class Comparison {
    private static final int LINES_BEFORE = 3;
    private static final int LINES_AFTER = 2;

    private final Input input;
    private final @Nullable Model faultless;
    private final OutputTokens right;
    private final ProgramAnswer answer;

    /**
     * One line of both outputs.
     *
     * @param number counted from 1
     * @param step the step that prints the expected token, if one does
     * @param expected null past the end of the right output
     * @param given null past the end of the program's
     */
    public record Line(
            int number,
            @Nullable Integer step,
            @Nullable String expected,
            @Nullable String given) {
        public boolean differs() {
            return expected == null || !expected.equals(given);
        }
    }

    /** The faultless model knows which step prints a line. It is null for a puzzle with no models. */
    Comparison(Attempt attempt, @Nullable Model faultless) {
        this.faultless = faultless;
        input = attempt.input();
        right = OutputTokens.rightOutput(input);
        answer = ProgramAnswer.in(attempt.output(), right);
    }

    @Internal
    public Input input() {
        return input;
    }

    public boolean isRight() {
        return answer.holdsRight() && answer.fault() == null;
    }

    /** The lines around the first that differs. */
    List<Line> excerpt() {
        int from = Math.max(0, partingLine() - LINES_BEFORE);
        int to = partingLine() + 1 + LINES_AFTER;
        List<String> expected = right.quotes(from, to);
        List<String> given = answer.tokens().quotes(from, to);
        List<Line> lines = new ArrayList<>();
        for (int i = 0; i < Math.max(expected.size(), given.size()); i++) {
            OptionalInt step = stepOf(from + i);
            lines.add(new Line(
                    from + i + 1,
                    step.isPresent() ? step.getAsInt() : null,
                    i < expected.size() ? expected.get(i) : null,
                    i < given.size() ? given.get(i) : null));
        }
        return lines;
    }

    /** Whether the tokens differ from the right ones, whatever was printed around them. */
    @Internal
    public boolean parts() {
        return !answer.tokens().matches(right);
    }

    /** The step of a right program that prints this line, from 0. */
    OptionalInt stepOf(int line) {
        return faultless == null ? OptionalInt.empty() : faultless.stepOf(input, line);
    }

    /** The first line that differs, from 0. */
    int partingLine() {
        return answer.tokens().agreement(right);
    }

    ProgramAnswer answer() {
        return answer;
    }

    OutputTokens right() {
        return right;
    }
}
