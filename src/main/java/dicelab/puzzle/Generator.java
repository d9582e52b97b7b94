package dicelab.puzzle;

import dicelab.Internal;
import java.util.List;
import java.util.stream.Stream;

/** Makes valid inputs for one puzzle. All but those of {@link #generate} are within the judge's limits. */
public interface Generator {
    @Internal
    int USUAL_KIT_SIZE = 150;

    /** How large an input to draw. */
    enum Size {
        /** Small enough to follow by hand. */
        SMALL,
        MEDIUM,
        /** As large as the judge allows. */
        LARGEST
    }

    /** An input at the edge of the rules, and its name in lower-case words and hyphens. */
    record EdgeCase(String name, Input input) {}

    /** A random input of this {@link Input#size()}. The same seed gives the same input in every release. */
    Input generate(long seed, int size);

    /** Whether all inputs are of one size, so that {@link #generate} takes no notice of the one asked for. */
    @Internal
    default boolean hasFixedSize() {
        return false;
    }

    /** Sizes at which an input is short enough to paste, and which between them show every known mistake. */
    @Internal
    default List<Integer> pastedSizes() {
        return List.of(12, 25, 40, 60, 100);
    }

    /** How many inputs its kit holds. Of a trial's 400 runs, about 100 come after them. */
    @Internal
    default int kitSize() {
        return USUAL_KIT_SIZE;
    }

    /** A random input that is made to show bugs. Its style varies from one draw to the next. */
    Input draw(Chance chance, Size size);

    /** A small random input made from the parts of this one, which may therefore show the same bug. */
    Input drawSmallLike(Chance chance, Input input);

    /** The same every time, from the smallest to the largest. */
    List<EdgeCase> edgeCases();

    /** What the conditions of a failure are made of. */
    @Internal
    default InputFeatures inputFeatures() {
        return InputFeatures.ONLY_STEPS;
    }

    /** Whether it is within the bounds of {@link Size#SMALL}. */
    boolean isSmall(Input input);

    /**
     * Simpler inputs to try in place of one on which a program fails: a lazy stream for each way of cutting, and always
     * the same ways. A cut that does not apply may give the input itself.
     *
     * @param rightLines how many lines the program got right before its first wrong one
     */
    List<Stream<Input>> cuts(Input input, int rightLines);
}
