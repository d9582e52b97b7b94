package dicelab.block;

import dicelab.puzzle.Printout;
import dicelab.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Says which dice a program gets wrong, with no model of it. On a large block the three counts are so far apart that an
 * error can be taken apart into them, as a number is into its digits.
 */
final class BlockClue {
    /** From here, few errors come apart by chance. */
    private static final int LARGE = 10_000;

    private static final int FEWEST_ANSWERS = 2;
    private static final long PAST_32_BITS = 1L << Integer.SIZE;
    private static final Pattern WHOLE_NUMBER = Pattern.compile("-?[0-9]{1,18}");

    private BlockClue() {}

    static Optional<Message> in(List<Printout> wrong) {
        List<Printout> large =
                wrong.stream().filter(each -> each.input().size() >= LARGE).toList();
        if (large.size() < FEWEST_ANSWERS
                || !large.stream()
                        .allMatch(each -> each.lines() == 1
                                && WHOLE_NUMBER.matcher(each.token(0)).matches())) {
            return Optional.empty();
        }
        if (large.stream().allMatch(each -> error(each) % PAST_32_BITS == 0)) {
            return Optional.of(Message.of("block.slip.clue.overflow"));
        }
        int faces = large.stream().mapToInt(BlockClue::fewestFacesWrong).min().orElseThrow();
        return faces == 0 ? Optional.empty() : Optional.of(Message.of("block.slip.clue.faces" + faces));
    }

    /** How many faces show on the commonest dice whose sum seems wrong. 0 if no wrong sums give this answer. */
    private static int fewestFacesWrong(Printout printout) {
        long left = error(printout);
        int fewest = 0;
        for (Term term : BlockSolver.terms((BlockInput) printout.input())) {
            int faces = term.faces().size();
            long off = Math.round((double) left / term.dice());
            long sum = term.sum() + off;
            if (sum < faces || sum > (long) faces * BlockInput.LARGEST_VALUE) {
                return 0;
            }
            fewest = fewest == 0 && off != 0 ? faces : fewest;
            left -= off * term.dice();
        }
        return left == 0 ? fewest : 0;
    }

    private static long error(Printout printout) {
        return Long.parseLong(printout.token(0)) - BlockSolver.answer((BlockInput) printout.input());
    }
}
