package dicelab.puzzle;

import dicelab.Internal;

/**
 * An input that shows something.
 *
 * @param id names its texts, {@code PUZZLE.page.example.ID.title} and {@code .about}
 * @param text the input in canonical form
 * @param step the step at which it shows that thing
 */
public record Example(String id, String text, int step) {
    @Internal
    public static Example of(String id, Input input, int step) {
        return new Example(id, input.inputText(), step);
    }
}
