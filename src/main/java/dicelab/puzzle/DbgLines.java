package dicelab.puzzle;

import dicelab.Internal;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The numbers on the lines that a program began with {@code dbg}: a table, in which every line has as many. */
@Internal
public final class DbgLines {
    private static final int PREFIX = "dbg".length();
    private static final int MOST_NUMBERS = 64;
    private static final int LARGEST = 99_999_999;

    private final int[] numbers;
    private final int width;

    private DbgLines(int[] numbers, int width) {
        this.numbers = numbers;
        this.width = width;
    }

    /** Keeps the lines of the commonest length. The others are headings, or were cut short. */
    public static DbgLines read(String lines) {
        int[] linesByWidth = new int[MOST_NUMBERS + 1];
        lines.lines().forEach(line -> linesByWidth[numbersOn(line).length]++);
        int width = IntStream.rangeClosed(1, MOST_NUMBERS)
                .reduce(1, (one, other) -> linesByWidth[other] >= linesByWidth[one] ? other : one);
        int[] numbers = lines.lines()
                .map(DbgLines::numbersOn)
                .filter(line -> line.length == width)
                .flatMapToInt(Arrays::stream)
                .toArray();
        return new DbgLines(numbers, numbers.length == 0 ? 0 : width);
    }

    public int count() {
        return width == 0 ? 0 : numbers.length / width;
    }

    /** How many numbers each line has: at most 64. */
    public int width() {
        return width;
    }

    /** Both are counted from 0. */
    public int number(int line, int place) {
        return numbers[line * width + place];
    }

    /** The numbers of one line, from this place on. */
    public List<Integer> numbers(int line, int from) {
        return IntStream.range(from, width)
                .mapToObj(place -> number(line, place))
                .toList();
    }

    /** None if there are too many. The 1 of {@code d1=5} is part of a name. */
    private static int[] numbersOn(String line) {
        int[] found = new int[MOST_NUMBERS];
        int count = 0;
        int at = PREFIX;
        while (at < line.length()) {
            int from = at;
            int value = 0;
            for (; at < line.length() && line.charAt(at) >= '0' && line.charAt(at) <= '9'; at++) {
                value = Math.min(LARGEST, value * 10 + line.charAt(at) - '0');
            }
            if (at > from && !(Character.isLetter(line.charAt(from - 1)) && line.startsWith("=", at))) {
                if (count == MOST_NUMBERS) {
                    return new int[0];
                }
                found[count++] = isSign(line, from - 1) ? -value : value;
            }
            at++;
        }
        return Arrays.copyOf(found, count);
    }

    /** In {@code 1-2} and {@code 1--2} a dash is punctuation. */
    private static boolean isSign(String line, int at) {
        return line.charAt(at) == '-' && " \t,([{=:;|/".indexOf(line.charAt(at - 1)) >= 0;
    }
}
