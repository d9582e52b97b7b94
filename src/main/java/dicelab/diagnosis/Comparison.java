package dicelab.diagnosis;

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
    private final Model faultless;
    private final Sifted right;
    private final Answer answer;

    /**
     * One line of both outputs.
     *
     * @param number counted from 1
     * @param step the step that prints the expected number, if one does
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

    Comparison(Attempt attempt, Model faultless) {
        this.faultless = faultless;
        input = attempt.input();
        right = Sifted.rightOutput(input);
        answer = Answer.in(attempt, right);
    }

    Input input() {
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
        List<String> given = answer.numbers().quotes(from, to);
        List<Line> lines = new ArrayList<>();
        for (int i = 0; i < Math.max(expected.size(), given.size()); i++) {
            OptionalInt step = faultless.stepOf(input, from + i);
            lines.add(new Line(
                    from + i + 1,
                    step.isPresent() ? step.getAsInt() : null,
                    i < expected.size() ? expected.get(i) : null,
                    i < given.size() ? given.get(i) : null));
        }
        return lines;
    }

    /** Whether the numbers differ from the right ones, whatever was printed around them. */
    boolean parts() {
        return !answer.numbers().matches(right);
    }

    /** The first line that differs, from 0. */
    int partingLine() {
        return answer.numbers().agreement(right);
    }

    Answer answer() {
        return answer;
    }

    Sifted right() {
        return right;
    }
}
