package dicelab.rolling.mistakes;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** For each of six faces, the slots of a program's die that could be it, since they have always held its value. */
final class Slots {
    private static final int FACES = 6;

    private final long[] candidates;

    /** Any of so many slots, fewer than 64, could be any face. */
    Slots(int count) {
        candidates = new long[FACES];
        Arrays.fill(candidates, (1L << count) - 1);
    }

    /** Keeps the slots that hold these values of the faces. If that leaves no naming, it returns false and keeps all. */
    boolean narrow(int[] faces, IntUnaryOperator valueOfSlot) {
        long[] left = candidates.clone();
        for (int face = 0; face < FACES; face++) {
            for (long rest = left[face]; rest != 0; rest &= rest - 1) {
                if (valueOfSlot.applyAsInt(Long.numberOfTrailingZeros(rest)) != faces[face]) {
                    left[face] &= ~Long.lowestOneBit(rest);
                }
            }
        }
        if (!Arrays.equals(left, candidates) && !allowsANaming(left)) {
            return false;
        }
        System.arraycopy(left, 0, candidates, 0, FACES);
        return true;
    }

    /** The slots that are this face in some naming of all six. */
    IntStream of(int face) {
        return IntStream.range(0, Long.SIZE).filter(slot -> {
            long[] chosen = candidates.clone();
            chosen[face] &= 1L << slot;
            return allowsANaming(chosen);
        });
    }

    /** Hall's condition: any set of faces has at least as many slots among them. */
    private static boolean allowsANaming(long[] candidates) {
        for (int faces = 1; faces < 1 << FACES; faces++) {
            long slots = 0;
            for (int face = 0; face < FACES; face++) {
                slots |= (faces >> face & 1) == 0 ? 0 : candidates[face];
            }
            if (Long.bitCount(slots) < Integer.bitCount(faces)) {
                return false;
            }
        }
        return true;
    }
}
