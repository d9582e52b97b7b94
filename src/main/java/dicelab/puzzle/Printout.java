package dicelab.puzzle;

import dicelab.Internal;
import java.util.List;
import java.util.function.IntFunction;

/** The tokens that a program printed for an input. */
public final class Printout {
    private final Input input;
    private final int[] numbers;
    private final int count;
    private final IntFunction<String> spelling;

    /** Takes over the array. */
    public Printout(Input input, int[] numbers) {
        this(input, numbers, numbers.length, line -> Integer.toString(numbers[line]));
    }

    /**
     * An output with tokens of any kind.
     *
     * @param numbers the first tokens, or all; a negative entry stands for one that has to be spelled
     * @param count how many tokens there are in all
     * @param spelling any of them, as it was printed
     */
    @Internal
    public Printout(Input input, int[] numbers, int count, IntFunction<String> spelling) {
        this.input = input;
        this.numbers = numbers;
        this.count = count;
        this.spelling = spelling;
    }

    public Input input() {
        return input;
    }

    public int lines() {
        return count;
    }

    /** Whether there is such a line, counted from 0, and it holds this number. */
    public boolean has(int line, int number) {
        if (line >= count) {
            return false;
        }
        return (line < numbers.length && numbers[line] >= 0)
                ? numbers[line] == number
                : spelling.apply(line).equals(Integer.toString(number));
    }

    /** The token on a line that it has, as it was printed. */
    @Internal
    public String token(int line) {
        return spelling.apply(line);
    }

    /** Its first lines, or all if it has fewer, as the output of a shorter input. */
    @Internal
    public Printout opening(Input shorter, int lines) {
        return new Printout(shorter, numbers, Math.min(lines, count), spelling);
    }

    /** Whether it is these tokens and no others. */
    @Internal
    public boolean consistsOf(List<String> tokens) {
        if (tokens.size() != count) {
            return false;
        }
        int line = 0;
        for (String token : tokens) {
            if (!token.equals(spelling.apply(line++))) {
                return false;
            }
        }
        return true;
    }
}
