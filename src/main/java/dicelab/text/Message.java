package dicelab.text;

import java.util.List;

/**
 * Something to tell a person, not yet in any language. An argument is a number, a string, another message, or a list
 * of these, which is joined with commas.
 */
public record Message(String key, List<Object> arguments) {

    public static Message of(String key, Object... arguments) {
        return new Message(key, List.of(arguments));
    }

    /** The wording, as plain text. Throws if the key is unknown, so that no page can show a missing message. */
    public String in(Language language) {
        return Wordings.find(key, language).format(arguments);
    }
}
