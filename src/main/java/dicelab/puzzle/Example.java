package dicelab.puzzle;

/**
 * An input that shows something.
 *
 * @param id names its texts, {@code PUZZLE.page.example.ID.title} and {@code .about}
 * @param text the input in canonical form
 * @param step the step at which it shows that thing
 */
public record Example(String id, String text, int step) {}
