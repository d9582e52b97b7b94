package dicelab.block;

import java.util.ArrayList;
import java.util.List;

/** The rules. Dice are counted by how many faces they show, so the time does not grow with N. */
final class BlockSolver {
    static final int MOST_FACES_SHOWN = 3;

    private BlockSolver() {}

    /** The dice that show one face, two and three; or the single die, which shows five. */
    static List<Term> terms(BlockInput block) {
        List<Face> ascending = block.ascending();
        if (block.size() == 1) {
            List<Face> shown = ascending.subList(0, ascending.size() - 1);
            return List.of(new Term(1, shown, block.sum(shown), block.sum(shown)));
        }
        List<Term> terms = new ArrayList<>();
        List<Face> shown = new ArrayList<>();
        long total = 0;
        // Any faces can show together, so long as no two are opposite.
        for (Face face : ascending) {
            if (!shown.contains(face.opposite())) {
                shown.add(face);
                long dice = diceShowing(shown.size(), block.size());
                total += dice * block.sum(shown);
                terms.add(new Term(dice, List.copyOf(shown), block.sum(shown), total));
            }
        }
        return List.copyOf(terms);
    }

    static long answer(BlockInput block) {
        return terms(block).get(block.steps() - 1).total();
    }

    /** From N = 2. The table hides the bottom, so the lowest layer is like those above it. */
    private static long diceShowing(int faces, long n) {
        return switch (faces) {
            case 1 -> (n - 2) * (n - 2) + 4 * (n - 2) * (n - 1);
            case 2 -> 4 * (n - 2) + 4 * (n - 1);
            default -> 4;
        };
    }
}
