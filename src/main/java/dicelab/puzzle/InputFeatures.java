package dicelab.puzzle;

import dicelab.Internal;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * What the conditions of a failure are made of, such as "only when a command is blocked", and the inputs that tell such
 * conditions apart. The defaults know only an input's number of steps. Texts are under {@code PUZZLE.features}.
 */
@Internal
public interface InputFeatures {
    InputFeatures ONLY_STEPS = new InputFeatures() {};

    /**
     * A kind of input that must be tried before a program is called right. Its texts are {@code kind.ID} and
     * {@code kind.ID.why}.
     */
    record Kind(String id, Predicate<Input> includes, Input example) {}

    /**
     * The features that may be compared with any number, {@link Input#size()} first. Each has the text {@code ID}. Any
     * other counts how often something happens, and has the texts {@code ID.some} and {@code ID.none}. Those that
     * differ only in their last character may share texts without it, which get it as their argument.
     */
    default List<String> sizes() {
        return List.of("steps");
    }

    /** Every feature's value, in linear time. Of two that fit equally well, the earlier is named. */
    default Map<String, Integer> measure(Input input) {
        return Map.of("steps", input.size());
    }

    /** A rank, from 0, of how readily the output shows a bug. Conditions are tested among inputs of one rank. */
    default int exposure(Input input) {
        return 0;
    }

    /** The input up to this step, from 1, or all of it if it cannot be cut. */
    default Input firstSteps(Input input, int steps) {
        return input;
    }

    /**
     * Whether the output is one total, to which each step adds, so that {@link #firstSteps} prints the total so far. The
     * diagnosis then finds the first wrong step by running those.
     */
    default boolean isRunningTotal() {
        return false;
    }

    /** An input like this one, of a smaller {@link Input#size()}. */
    default Input reduced(Input input, int size) {
        return firstSteps(input, size);
    }

    /**
     * About a hundred inputs. For each feature some lack it and yet show bugs well, and their sizes climb to the
     * judge's largest. A long one repeats itself, so that a kit can hold it.
     */
    default List<Input> contrasts(Chance chance) {
        return List.of();
    }

    /** In the order in which to ask for them. */
    default List<Kind> kinds() {
        return List.of();
    }
}
