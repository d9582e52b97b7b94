package dicelab.puzzle;

import dicelab.Internal;
import java.util.List;

/** One known mistake: a change that can be made to any {@link Model} of its puzzle. */
public interface Mistake {

    /** Public: it appears in links and JSON, and names the texts {@code PUZZLE.mistakes.ID.*}. */
    String id();

    /** The model with this mistake as well, once for each form. Empty if the two cannot go together. */
    List<Model> addTo(Model model);

    /** As {@link #addTo}, but an open mistake gives the forms that have been seen, and leaves none to be found. */
    @Internal
    default List<Model> addSeenTo(Model model) {
        return addTo(model);
    }

    /** A program with this mistake alone, once for each form that has been seen. */
    List<Model> forms();

    /** Whether it has too many forms to list, so that {@link Model#fit} searches for one. */
    default boolean isOpen() {
        return false;
    }

    /** What a program with this mistake alone prints, as {@link Input#outputBytes()} does: once for each form. */
    default List<byte[]> outputs(Input input) {
        return forms().stream()
                .map(form -> NumberWriter.collect(out -> {
                    for (String token : form.tokens(input)) {
                        out.token(token).endLine();
                    }
                }))
                .toList();
    }
}
