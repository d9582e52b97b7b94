package dicelab.paper;

import dicelab.Internal;
import dicelab.puzzle.Chance;
import dicelab.puzzle.Generator;
import dicelab.puzzle.Input;
import java.util.List;

/** A generator of inputs that are all of one size, and all small. */
@Internal
public interface PaperGenerator extends Generator {

    Input draw(Chance chance);

    @Override
    default Input generate(long seed, int size) {
        return draw(new Chance(seed));
    }

    @Override
    default Input draw(Chance chance, Size size) {
        return draw(chance);
    }

    @Override
    default Input drawSmallLike(Chance chance, Input input) {
        return draw(chance);
    }

    @Override
    default boolean hasFixedSize() {
        return true;
    }

    @Override
    default boolean isSmall(Input input) {
        return true;
    }

    @Override
    default List<Integer> pastedSizes() {
        return List.of(1);
    }
}
