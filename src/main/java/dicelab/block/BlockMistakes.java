package dicelab.block;

import dicelab.puzzle.Mistake;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.IntUnaryOperator;
import java.util.function.LongFunction;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The known mistakes, by the place in a program at which they are made. */
final class BlockMistakes {
    static final BlockProgram RIGHT = new BlockProgram();

    private BlockMistakes() {}

    static List<List<Mistake>> places() {
        return List.of(
                choosing(), List.of(pairing()), List.of(starting()), single(), counting(), arithmetic(), printing());
    }

    private static List<Mistake> choosing() {
        return List.of(
                RIGHT.mistake("smallest-three", program -> {
                    program.two = smallest(2);
                    program.three = smallest(3);
                }),
                RIGHT.mistake("smallest-two", program -> program.two = smallest(2)),
                RIGHT.mistake("smallest-at-corners", program -> program.three = smallest(3)),
                RIGHT.mistake("pairs-not-sorted", program -> {
                    program.one = inOrder(1);
                    program.two = inOrder(2);
                }),
                RIGHT.mistake("edge-missing", IntStream.range(0, 12).boxed(), (program, i) -> program.two = without(i)),
                RIGHT.mistake(
                        "corner-missing", IntStream.range(0, 8).boxed(), (program, i) -> program.three = without(i)));
    }

    /** Every other way to pair off six faces. The first is that of stacking's net. */
    private static Mistake pairing() {
        String others =
                "FDEBCA DEFABC BADCFE BAEFCD BAFEDC CDABFE CEAFBD CFAEDB DCBAFE DFEACB ECBFAD EDFBAC EFDCAB FCBEDA";
        return RIGHT.mistake(
                "wrong-pairs",
                Stream.of(others.split(" ")).map(BlockProgram::together),
                (program, sets) -> program.together = sets);
    }

    /** Every minimum starts too low, or only that of the corners. */
    private static Mistake starting() {
        Stream<IntUnaryOperator> starts = Stream.concat(
                Stream.of(50, 51, 100, 101).map(first -> faces -> first),
                Stream.of(50, 51).map(first -> faces -> faces == 3 ? first : Integer.MAX_VALUE));
        return RIGHT.mistake("least-starts-low", starts, (program, first) -> program.firstLeast = first);
    }

    private static List<Mistake> single() {
        return List.of(
                RIGHT.mistake("no-single-die", program -> program.single = null),
                RIGHT.mistake(
                        "single-hides-smallest",
                        program -> program.single = block -> block.ascending().subList(1, 6)),
                RIGHT.mistake("single-hides-last", program -> program.single = block -> Face.ALL.subList(0, 5)),
                RIGHT.mistake(
                        "single-hides-repeats",
                        program -> program.single = block -> Face.ALL.stream()
                                .filter(face -> block.value(face) < Collections.max(block.values()))
                                .toList()),
                RIGHT.mistake("single-shows-all", program -> program.single = block -> Face.ALL));
    }

    private static List<Mistake> counting() {
        Stream<LongUnaryOperator> edges = Stream.of(
                n -> 8 * (n - 2), n -> 8 * (n - 1), n -> 4 * (n - 1), n -> 4 * (n - 2), n -> 12 * (n - 2), n -> 8 * n);
        Stream<LongUnaryOperator> middles = Stream.of(
                n -> 5 * (n - 1) * (n - 2),
                n -> 5 * (n - 2) * (n - 2),
                n -> 4 * (n - 1) * (n - 2),
                n -> (n - 2) * (n - 2) + 4 * (n - 1) * (n - 1));
        return List.of(
                RIGHT.mistake("bottom-counted", program -> count(program, 6, 12, 8)),
                RIGHT.mistake("lowest-layer-left-out", program -> count(program, 5, 8, 4)),
                RIGHT.mistake("eight-corners", program -> program.corners = 8),
                RIGHT.mistake("edges-miscounted", edges, (program, count) -> program.edges = count),
                RIGHT.mistake("middles-miscounted", middles, (program, count) -> program.middles = count));
    }

    private static List<Mistake> arithmetic() {
        // What is lost when one product within the count is worked out in 32 bits, and the rest in 64.
        Stream<LongUnaryOperator> losses = Stream.of(
                n -> lost((n - 2) * (n - 2)),
                n -> lost((n - 2) * (n - 2)) + lost(4 * (n - 1) * (n - 2)),
                n -> lost((n - 2) * (n - 2)) + 4 * lost((n - 1) * (n - 2)),
                n -> lost(4 * (n - 1) * (n - 2)),
                n -> 5 * lost((n - 2) * (n - 2)),
                n -> 5 * lost(n * n));
        return List.of(
                RIGHT.mistake("count-overflows", program -> program.counted = (n, count) -> (int) count),
                RIGHT.mistake(
                        "sum-overflows",
                        program -> program.kept = total -> (int) total,
                        program -> program.kept = total -> Integer.toUnsignedLong((int) total)),
                RIGHT.mistake("product-overflows", program -> program.times = (dice, sum) -> (int) (dice * sum)),
                RIGHT.mistake(
                        "square-overflows",
                        losses,
                        (program, loss) -> program.counted = (n, count) -> count - loss.applyAsLong(n)),
                RIGHT.mistake("float-total", program -> program.kept = total -> (long) (float) total));
    }

    /** As C++ and Java print a double. The ".0" after a small one is a fault of form, which is read past. */
    private static List<Mistake> printing() {
        Stream<LongFunction<String>> ways = Stream.of(
                total -> Math.abs(total) < 1_000_000
                        ? Long.toString(total)
                        : String.format(
                                        Locale.ROOT,
                                        "%.5e",
                                        new BigDecimal(total, new MathContext(6, RoundingMode.HALF_EVEN)))
                                .replaceFirst("\\.?0*e", "e"),
                total -> Math.abs(total) < 10_000_000 ? Long.toString(total) : Double.toString((double) total));
        return List.of(RIGHT.mistake("double-printed", ways, (program, way) -> program.printed = way));
    }

    private static BlockProgram.Pick smallest(int faces) {
        return (block, together) -> block.ascending().subList(0, faces);
    }

    /** The smaller of A and F, then of B and E, whichever of those is less. */
    private static BlockProgram.Pick inOrder(int faces) {
        return (block, together) -> Face.ALL.subList(0, faces).stream()
                .map(face -> block.value(face) <= block.value(face.opposite()) ? face : face.opposite())
                .toList();
    }

    private static BlockProgram.Pick without(int missing) {
        return (block, together) -> {
            List<List<Face>> listed = new ArrayList<>(together);
            listed.remove(missing);
            return BlockProgram.least(block, listed);
        };
    }

    private static void count(BlockProgram program, int sides, int edges, int corners) {
        program.middles = n -> sides * (n - 2) * (n - 2);
        program.edges = n -> edges * (n - 2);
        program.corners = corners;
    }

    private static long lost(long value) {
        return value - (int) value;
    }
}
