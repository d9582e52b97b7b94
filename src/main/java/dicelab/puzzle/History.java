package dicelab.puzzle;

import dicelab.Internal;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.Function;
import java.util.function.Supplier;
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

    /** Something for each step from {@code first} to {@code last} inclusive, such as its row. Step 0 gives {@code start}. */
    default <T> List<T> map(int first, int last, Supplier<T> start, Function<S, T> each) {
        List<T> all = new ArrayList<>(first == 0 ? List.of(start.get()) : List.of());
        steps(first, last).forEach(step -> all.add(each.apply(step)));
        return all;
    }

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
