package dicelab.block;

import dicelab.puzzle.Input;
import dicelab.puzzle.Model;
import dicelab.puzzle.SideBySide;
import dicelab.puzzle.Slip;
import dicelab.puzzle.Solution;
import dicelab.puzzle.StudentProgram;
import dicelab.puzzle.TokenModel;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.LongBinaryOperator;
import java.util.function.LongFunction;
import java.util.function.LongUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A student's program for the block. Each field is one of its choices, and starts right. */
final class BlockProgram extends StudentProgram<BlockProgram> implements TokenModel {
    private static final int WORK_OF_A_RUN = 30;

    /** The faces that it thinks can be seen together, by how many they are. */
    Map<Integer, List<List<Face>>> together = together("FEDCBA");

    /** The faces that it shows at each kind of place, chosen from those. */
    Pick one = BlockProgram::least;

    Pick two = BlockProgram::least;
    Pick three = BlockProgram::least;

    /** What its search for the least sum of so many faces starts from. */
    IntUnaryOperator firstLeast = faces -> Integer.MAX_VALUE;

    /** The faces that a single die shows; null to count as for any other N. */
    @Nullable
    Function<BlockInput, List<Face>> single = block -> block.ascending().subList(0, 5);

    /** How many dice show one face, two and three. */
    LongUnaryOperator middles = n -> (n - 2) * (5 * n - 6);

    LongUnaryOperator edges = n -> 8 * n - 12;
    long corners = 4;

    /** What its arithmetic makes of N and the first count, of a product, and of the total. */
    LongBinaryOperator counted = (n, count) -> count;

    LongBinaryOperator times = (dice, sum) -> dice * sum;
    LongUnaryOperator kept = total -> total;
    LongFunction<String> printed = Long::toString;

    /** Chooses the faces for one kind of place. */
    interface Pick {
        List<Face> from(BlockInput block, List<List<Face>> together);
    }

    static List<Face> least(BlockInput block, List<List<Face>> together) {
        return Collections.min(together, Comparator.comparingInt(block::sum));
    }

    /** The sets of faces in which no two are opposite, given the letter opposite each of A to F. */
    static Map<Integer, List<List<Face>>> together(String opposite) {
        return IntStream.range(1, 1 << Face.ALL.size())
                .mapToObj(bits -> Face.ALL.stream()
                        .filter(face -> (bits >> face.ordinal() & 1) == 1)
                        .toList())
                .filter(set -> set.stream()
                        .noneMatch(face -> set.contains(Face.ALL.get(opposite.charAt(face.ordinal()) - 'A'))))
                .collect(Collectors.groupingBy(List::size));
    }

    /** One for each step, but three for a single die if it has no case for that. */
    List<Term> terms(BlockInput block) {
        long n = block.size();
        if (n == 1 && single != null) {
            List<Face> shown = single.apply(block);
            return List.of(new Term(1, shown, block.sum(shown), block.sum(shown)));
        }
        long[] dice = {counted.applyAsLong(n, middles.applyAsLong(n)), edges.applyAsLong(n), corners};
        List<Pick> picks = List.of(one, two, three);
        List<Term> terms = new ArrayList<>();
        long total = 0;
        for (int i = 0; i < dice.length; i++) {
            List<Face> shown = picks.get(i).from(block, together.getOrDefault(i + 1, List.of()));
            int sum = Math.min(firstLeast.applyAsInt(i + 1), block.sum(shown));
            total = kept.applyAsLong(total + times.applyAsLong(dice[i], sum));
            terms.add(new Term(dice[i], shown, sum, total));
        }
        return terms;
    }

    @Override
    public List<String> tokens(Input input) {
        List<Term> terms = terms((BlockInput) input);
        return List.of(printed.apply(terms.get(terms.size() - 1).total()));
    }

    /** Each of its three steps goes through all the sets of faces. */
    @Override
    public long work(Input input) {
        return WORK_OF_A_RUN;
    }

    @Override
    public Slip slip(Input input) {
        return new BlockSideBySide((BlockInput) input, this).slip();
    }

    @Override
    public SideBySide beside(Model faultless, Solution solution) {
        return new BlockSideBySide((BlockInput) solution.input(), this);
    }
}
