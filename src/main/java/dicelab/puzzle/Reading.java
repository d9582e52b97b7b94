package dicelab.puzzle;

import dicelab.text.Message;
import java.util.List;

/**
 * An input as it was read from a paste.
 *
 * @param skipped a few notices that tell what was passed over. Their keys start with {@code input.notice.}, and their
 *     arguments are integers and short strings, so that they can ride in a cookie to the next page.
 */
public record Reading(Input input, List<Message> skipped) {}
