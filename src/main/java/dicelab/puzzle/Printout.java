package dicelab.puzzle;

/** The numbers that a program printed for an input. */
public final class Printout {
    private final Input input;
    private final int[] numbers;

    /** Takes over the array. */
    public Printout(Input input, int[] numbers) {
        this.input = input;
        this.numbers = numbers;
    }

    public Input input() {
        return input;
    }

    public int lines() {
        return numbers.length;
    }

    /** Whether there is such a line, counted from 0, and it holds this number. */
    public boolean has(int line, int number) {
        return line < numbers.length && numbers[line] == number;
    }
}
