package dicelab.web.site;

import dicelab.Internal;
import dicelab.input.Decoder;
import dicelab.input.Refusal;
import dicelab.web.http.Fields;

/**
 * What a person sent through a form that has both a text box and a file upload.
 *
 * @param filled the {@link RefilledText#fingerprint} of what the app put in the box
 */
@Internal
public record Submission(byte[] box, byte[] file, String filled) {

    public static Submission of(Fields form, String boxName) {
        return new Submission(
                form.bytes(boxName), form.bytes("file"), form.text("filled").orElse(""));
    }

    /** Whichever the person filled. Two texts that differ are refused, since either might be the one that was meant. */
    public byte[] bytes() throws Refusal {
        if (!isFileMeant() && file.length > 0 && !plain(box).equals(plain(file))) {
            throw Refusal.of("input.form.both");
        }
        return file.length > 0 ? file : box;
    }

    /** What to show in the box again: its own text, or else the file's, so that it can be mended there. */
    public RefilledText refilled() {
        return RefilledText.of(isFileMeant() ? file : box);
    }

    private boolean isFileMeant() {
        return file.length > 0
                && (isBlank(box) || filled.equals(RefilledText.of(box).fingerprint()));
    }

    /** A browser sends a box in UTF-8 with CRLF, whatever file its text was copied from. */
    private static String plain(byte[] text) throws Refusal {
        return Decoder.text(text).strip().replace("\r\n", "\n").replace('\r', '\n');
    }

    private static boolean isBlank(byte[] text) {
        for (byte each : text) {
            if (!Character.isWhitespace(each)) {
                return false;
            }
        }
        return true;
    }
}
