package dicelab.puzzle;

import dicelab.Internal;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** A model that prints words or numbers of any size, and is fitted by running it. It needs only tokens and a slip. */
@Internal
public interface TokenModel extends Model {

    @Override
    List<String> tokens(Input input);

    /** Throws if a token is no {@code int}. Shared code asks for {@link #tokens}. */
    @Override
    default int[] output(Input input) {
        return tokens(input).stream().mapToInt(Integer::parseInt).toArray();
    }

    @Override
    default Optional<Model> fit(List<Printout> printouts, WorkLimit limit) {
        for (Printout printout : printouts) {
            Input input = printout.input();
            if (!limit.allowsMore()) {
                return Optional.empty();
            }
            limit.spend(work(input));
            if (!printout.consistsOf(tokens(input))) {
                return Optional.empty();
            }
        }
        return Optional.of(this);
    }

    /** What one run costs, in steps. */
    default long work(Input input) {
        return input.steps();
    }

    @Override
    default OptionalInt stepOf(Input input, int line) {
        return OptionalInt.empty();
    }
}
