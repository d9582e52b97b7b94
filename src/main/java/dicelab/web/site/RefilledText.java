package dicelab.web.site;

import dicelab.Internal;
import dicelab.input.Decoder;
import dicelab.input.Refusal;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import org.unbescape.html.HtmlEscape;

/**
 * A person's text, to be put back in its box. It comes back whole or not at all: a part of it could be sent again
 * unnoticed.
 *
 * @param tooLong whether it was left out to keep the page small
 */
@Internal
public record RefilledText(String text, boolean tooLong) {
    public static final RefilledText TOO_LONG = new RefilledText("", true);
    public static final RefilledText EMPTY = new RefilledText("", false);

    /** The judge's tallest tower fits, and the page stays under 150 KB. */
    public static final int ROOM = 136_000;

    public static RefilledText of(byte[] paste) {
        return of(paste, ROOM);
    }

    /** Sent along with the box, to tell whether its text has been edited since. Null if there is no text. */
    public @Nullable String fingerprint() {
        return text.isEmpty() ? null : text.length() + "." + Integer.toHexString(text.hashCode());
    }

    /** For a page with several boxes, or much else on it: {@code room} is in bytes of HTML. */
    public static RefilledText of(byte[] paste, int room) {
        // UTF-16 with CRLF is the most that decoding can shrink.
        if (paste.length > 4L * room) {
            return TOO_LONG;
        }
        try {
            String text = Decoder.text(paste).replace("\r\n", "\n").replace('\r', '\n');
            boolean fits = HtmlEscape.escapeHtml4Xml(text).getBytes(StandardCharsets.UTF_8).length <= room;
            return fits ? new RefilledText(text, false) : TOO_LONG;
        } catch (Refusal notText) {
            return EMPTY;
        }
    }
}
