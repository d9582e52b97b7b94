package dicelab.puzzle;

import dicelab.Internal;
import dicelab.text.Message;

/**
 * A piece that a puzzle adds to one of the common pages.
 *
 * @param template a path under {@code WEB-INF/templates}, without {@code .html}
 * @param title a word or two, for its heading and for the button that leads to it
 * @param model what the template reads as {@code model}
 */
@Internal
public record Insert(String template, Message title, Object model) {}
