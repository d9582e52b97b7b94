package dicelab.puzzle;

import java.util.List;

/** One known mistake: a change that can be made to any {@link Model} of its puzzle. */
public interface Mistake {

    /** Public: it appears in links and JSON, and names the texts {@code PUZZLE.mistakes.ID.*}. */
    String id();

    /** The model with this mistake as well, once for each form. Empty if the two cannot go together. */
    List<Model> addTo(Model model);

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
