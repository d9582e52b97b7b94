package dicelab.puzzle;

import dicelab.Internal;
import java.util.Iterator;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/**
 * What a solver did, step by step. It keeps a checkpoint every so many steps, so one step costs a short replay, and
 * the step after it costs less.
 *
 * @param <S> what one step did
 */
@Internal
public interface History<S> {

    /** The step with this number, from 1, replayed from the checkpoint before it. */
    S step(int number);

    /** The step after one that is not the last, in constant time. */
    S after(S step);

    /** The steps from {@code first} to {@code last} inclusive, made one at a time. Step 0 is the start, and is left out. */
    default Iterable<S> steps(int first, int last) {
        return () -> new Iterator<>() {
            private int number = Math.max(1, first);
            private @Nullable S previous;

            @Override
            public boolean hasNext() {
                return number <= last;
            }

            @Override
            public S next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                S step = previous == null ? step(number) : after(previous);
                previous = step;
                number++;
                return step;
            }
        };
    }
}
