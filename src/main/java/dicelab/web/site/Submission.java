package dicelab.web.site;

import dicelab.Internal;
import dicelab.input.Refusal;
import dicelab.text.Message;
import dicelab.web.http.Fields;
import java.util.Arrays;

/** What a person sent through a form that has both a text box and a file upload. */
@Internal
public record Submission(byte[] box, byte[] file) {

    public static Submission of(Fields form, String boxName) {
        return new Submission(form.bytes(boxName), form.bytes("file"));
    }

    /** Whichever is filled. Two that differ are refused, since either might be the one that was meant. */
    public byte[] bytes() throws Refusal {
        if (file.length > 0 && !isBlank(box) && !Arrays.equals(box, file)) {
            throw new Refusal(Message.of("input.form.both"), Message.of("input.form.both.mend"));
        }
        return file.length > 0 ? file : box;
    }

    /** What to show in the box again: its own text, or else the file's, so that it can be mended there. */
    public RefilledText refilled() {
        return RefilledText.of(file.length > 0 && isBlank(box) ? file : box);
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
