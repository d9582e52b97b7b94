package dicelab.block;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The statement, followed to the letter: every die of the block is tried in all 24 ways. It uses nothing of the product. */
final class BruteForce {
    /** The letters on the top, bottom, front, back, left and right of the die, in each way that it can lie. */
    static final Set<String> WAYS = ways();

    private BruteForce() {}

    static long leastSum(int n, List<Integer> values) {
        long total = 0;
        for (int die = 0; die < n * n * n; die++) {
            int x = die % n;
            int y = die / n % n;
            int z = die / n / n;
            boolean[] seen = {z == n - 1, false, y == 0, y == n - 1, x == 0, x == n - 1};
            total += WAYS.stream().mapToInt(way -> sum(way, seen, values)).min().orElseThrow();
        }
        return total;
    }

    private static int sum(String way, boolean[] seen, List<Integer> values) {
        int sum = 0;
        for (int side = 0; side < seen.length; side++) {
            sum += seen[side] ? values.get(way.charAt(side) - 'A') : 0;
        }
        return sum;
    }

    /** From the net folded with A in front, by tipping it backward and by spinning it. */
    private static Set<String> ways() {
        List<String> found = new ArrayList<>(List.of("DCAFEB"));
        for (int i = 0; i < found.size(); i++) {
            for (int[] turn : new int[][] {{2, 3, 1, 0, 4, 5}, {0, 1, 5, 4, 2, 3}}) {
                StringBuilder turned = new StringBuilder();
                for (int from : turn) {
                    turned.append(found.get(i).charAt(from));
                }
                if (!found.contains(turned.toString())) {
                    found.add(turned.toString());
                }
            }
        }
        return new HashSet<>(found);
    }
}
