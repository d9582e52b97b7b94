package dicelab.puzzle;

import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Some neighbouring steps to cut from an input, counted from 0: {@code from} is the first and {@code to} is past the last. */
public record Span(int from, int to) {
    private static final int LARGEST_POWER = 13;

    /** 8192, 4096, … 1. To cut each amount for as long as a failure stays is a binary search for the least size. */
    public static IntStream halvings() {
        return IntStream.rangeClosed(0, LARGEST_POWER).map(i -> 1 << (LARGEST_POWER - i));
    }

    /** Every span of this length that leaves a step over. */
    public static Stream<Span> ofLength(int length, int steps) {
        return IntStream.rangeClosed(0, length < steps ? steps - length : -1)
                .mapToObj(from -> new Span(from, from + length));
    }

    /** The eighths of an input that is too long to cut step by step, and otherwise nothing. */
    public static Stream<Span> eighths(int steps) {
        int length = steps / 8;
        return IntStream.range(0, length > 2 ? 8 : 0).mapToObj(i -> new Span(i * length, (i + 1) * length));
    }

    public int length() {
        return to - from;
    }
}
