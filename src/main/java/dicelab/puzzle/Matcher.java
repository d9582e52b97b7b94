package dicelab.puzzle;

import dicelab.Internal;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Holds model after model against the same printouts. It serves one search, so it may remember what it has run. */
@Internal
@FunctionalInterface
public interface Matcher {

    /**
     * How a model fared.
     *
     * @param fitted as {@link Model#fit} gives it, or null
     * @param suspects if it does not fit: the mistakes that could change what it did up to its first wrong line. Any
     *     larger set that fits has one of them.
     */
    record Match(@Nullable Model fitted, Predicate<Mistake> suspects) {
        /** For a model that cannot say which of its parts are to blame. */
        public static Match of(@Nullable Model fitted) {
            return new Match(fitted, mistake -> true);
        }
    }

    Match match(Model model, WorkLimit limit);
}
