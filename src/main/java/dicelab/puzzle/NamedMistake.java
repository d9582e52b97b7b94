package dicelab.puzzle;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/**
 * A mistake with a few known forms, each a change to a model. {@link StudentProgram#mistake} makes one.
 *
 * @param <H> what a change is made to
 * @param apply makes a model that differs from another by one change
 */
public record NamedMistake<H>(
        String id, List<Consumer<H>> changes, Model faultless, BiFunction<Model, Consumer<H>, Model> apply)
        implements Mistake {

    @Override
    public List<Model> addTo(Model model) {
        return changes.stream().map(change -> apply.apply(model, change)).toList();
    }

    @Override
    public List<Model> forms() {
        return addTo(faultless);
    }
}
