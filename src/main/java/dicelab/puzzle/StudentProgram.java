package dicelab.puzzle;

import dicelab.Internal;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * A model whose fields say how it does each part of its job. Every field starts right. A mistake sets the fields it is
 * about in a fresh copy, which is why mistakes compose, in any order. The copy is shallow, so a change must replace a field's
 * value and never alter it.
 *
 * @param <P> the subclass itself
 */
@Internal
public abstract class StudentProgram<P extends StudentProgram<P>> implements Model, Cloneable {

    /** A copy of this program with one change. */
    @SuppressWarnings("unchecked")
    public final P with(Consumer<P> change) {
        try {
            P copy = (P) super.clone();
            change.accept(copy);
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new AssertionError(impossible);
        }
    }

    /** A mistake that this right program could have, given as the change that each of its forms makes. */
    @SafeVarargs
    @SuppressWarnings("varargs")
    public final Mistake mistake(String id, Consumer<P>... forms) {
        return mistake(id, List.of(forms));
    }

    /** The same, for forms that are worked out. */
    @SuppressWarnings("unchecked")
    public final Mistake mistake(String id, List<Consumer<P>> forms) {
        return new NamedMistake<>(id, forms, this, (model, form) -> ((P) model).with(form));
    }

    /** The same, with a form for each of these choices. */
    public final <T> Mistake mistake(String id, Stream<T> choices, BiConsumer<P, T> change) {
        return mistake(
                id,
                choices.<Consumer<P>>map(choice -> program -> change.accept(program, choice))
                        .toList());
    }
}
