package dicelab.diagnosis;

import java.util.Arrays;
import java.util.List;
import java.util.Set;

/** A stacking solution as students write it, with switches for their bugs. It shares nothing with the models. */
public final class StackingStudent {
    /** A form after the first has its number after a slash. */
    static final List<String> BUGS = List.of(
            "opposite-by-index",
            "opposite-sums-to-seven",
            "always-six",
            "never-four",
            "three-starts",
            "three-starts/2",
            "face-from-first-die");

    private static final int[] PAIR = {5, 3, 4, 1, 2, 0};

    private final Set<String> bugs;

    /** Also takes "hides-the-top-below", which is no bug. */
    public StackingStudent(String... bugs) {
        this.bugs = Set.of(bugs);
    }

    public String run(String input) {
        List<List<Integer>> dice = input.lines()
                .skip(1)
                .map(line ->
                        Arrays.stream(line.split(" ")).map(Integer::valueOf).toList())
                .toList();
        int answer = 0;
        for (int i = 0; i < (bugs.contains("three-starts") || bugs.contains("three-starts/2") ? 3 : 6); i++) {
            int bottom = dice.get(0).get(bugs.contains("three-starts/2") ? opposite(i) : i);
            int sum = 0;
            for (List<Integer> die : dice) {
                int index = (bugs.contains("face-from-first-die") ? dice.get(0) : die).indexOf(bottom);
                int top = bugs.contains("opposite-sums-to-seven") ? 7 - die.get(index) : die.get(opposite(index));
                sum += best(bugs.contains("hides-the-top-below") ? bottom : die.get(index), top);
                bottom = top;
            }
            answer = Math.max(answer, sum);
        }
        return answer + "\n";
    }

    private int opposite(int index) {
        return bugs.contains("opposite-by-index") ? 5 - index : PAIR[index];
    }

    private int best(int bottom, int top) {
        if (bugs.contains("always-six") || (bottom != 6 && top != 6)) {
            return 6;
        }
        return bottom + top == 11 && !bugs.contains("never-four") ? 4 : 5;
    }
}
