package dicelab.text;

import dicelab.Internal;
import java.util.List;
import java.util.MissingResourceException;
import java.util.stream.Stream;

/**
 * Something to tell a person, not yet in any language. An argument is a number, a string, another message, or a list
 * of these, which is joined with commas.
 */
public record Message(String key, List<Object> arguments) {

    public static Message of(String key, Object... arguments) {
        return new Message(key, List.of(arguments));
    }

    /** The messages, without arguments, whose keys are the prefix and each of the endings. */
    @Internal
    public static List<Message> each(String prefix, String... endings) {
        return Stream.of(endings).map(ending -> of(prefix + ending)).toList();
    }

    /** The wording, as plain text. Throws if the key is unknown, so that no page can show a missing message. */
    public String in(Language language) {
        Wording wording = Wordings.find(key, language);
        if (wording == null) {
            throw new MissingResourceException("No message " + key + " in " + language, Message.class.getName(), key);
        }
        return wording.format(arguments);
    }

    /** Whether it has a wording: a puzzle may leave some of its messages out. */
    @Internal
    public boolean exists() {
        return Wordings.find(key, Language.EN) != null;
    }
}
