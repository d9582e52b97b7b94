package dicelab.diagnosis;

import dicelab.Internal;
import dicelab.diagnosis.output.ConsoleText;
import dicelab.diagnosis.output.FormFault;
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

    private final Execution run;
    private final @Nullable Model faultless;
    private final OutputTokens right;
    private final ConsoleText text;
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
    Comparison(Execution run, @Nullable Model faultless) {
        this.run = run;
        this.faultless = faultless;
        right = OutputTokens.rightOutput(run.input());
        text = run.isPasted()
                ? ConsoleText.ofPaste(run.output(), run.input(), right)
                : ConsoleText.ofRun(run.output(), run.input(), right);
        ProgramAnswer rest = ProgramAnswer.in(text.printed(), right);
        // In a paste the input is what the user typed. In a run it was the program that printed it.
        answer = text.echoesInput() && !run.isPasted() ? rest.besideDebugOutput() : rest;
    }

    private Comparison(Comparison original, ProgramAnswer answer) {
        run = original.run;
        faultless = original.faultless;
        right = original.right;
        text = original.text;
        this.answer = answer;
    }

    @Internal
    public Input input() {
        return run.input();
    }

    public boolean isRight() {
        return answer.holdsRight() && answer.fault() == null;
    }

    /**
     * As a paste that has changed places with another's, if each is wrong here and right there. Verdicts are so few that
     * wrong ones often look so, and they count as swapped only if nothing else is wrong.
     */
    Comparison unlessSwappedWith(List<Comparison> all) {
        boolean swapped = run.isPasted()
                && parts()
                && (!input().asksForVerdicts()
                        || all.stream().filter(Comparison::parts).count() == 2)
                && all.stream()
                        .anyMatch(other -> other.run.isPasted()
                                && answer.tokens().matches(other.right)
                                && other.answer.tokens().matches(right));
        return swapped
                ? new Comparison(this, new ProgramAnswer(right, FormFault.OUTPUTS_SWAPPED, false, true, ""))
                : this;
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

    /** How many tokens it has more than it should: negative if it has too few. */
    int surplus() {
        return answer.tokens().count() - right.count();
    }

    /** Whether it holds an answer that a mistake could explain. */
    boolean hasAnswer() {
        return answer.isAnswer();
    }

    /** Whether the model prints just the tokens that the program did. */
    boolean isPrintedBy(Model model) {
        return answer.tokens().printout(input()).consistsOf(model.tokens(input()));
    }

    /** The step of a right program that prints this line, from 0. */
    OptionalInt stepOf(int line) {
        return faultless == null ? OptionalInt.empty() : faultless.stepOf(input(), line);
    }

    /** The first line that differs, from 0. */
    int partingLine() {
        return answer.tokens().agreement(right);
    }

    Execution run() {
        return run;
    }

    ConsoleText text() {
        return text;
    }

    ProgramAnswer answer() {
        return answer;
    }

    OutputTokens right() {
        return right;
    }
}
