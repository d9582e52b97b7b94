package dicelab.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dicelab.input.Refusal;
import dicelab.text.Message;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CodingErrorAction;
import java.util.ArrayList;
import java.util.List;

/**
 * What the store keeps behind a diagnosis: outputs, each with the link of its input, and no conclusion. Links are made
 * from these bytes, so version 1 must never change.
 *
 * <pre>
 * dicelab-outputs 1
 * INPUT_ID LENGTH
 * LENGTH bytes of UTF-8, then a line feed; and these two again for each further output
 * </pre>
 */
final class StoredOutputs {
    private static final String HEADER = "dicelab-outputs 1";

    /** Room for the largest upload in any Korean encoding, and within the store's limit for one entry. */
    private static final int MOST_MEBIBYTES = 25;

    record Output(String inputId, String text) {}

    private StoredOutputs() {}

    /** Sized first and then written in place, since an output may take a tenth of the heap. */
    static byte[] write(List<Output> outputs) throws Refusal {
        List<String> pieces = new ArrayList<>(List.of(HEADER));
        for (Output output : outputs) {
            pieces.add(output.inputId() + " " + utf8Length(output.text()));
            pieces.add(output.text());
        }
        int size = pieces.stream().mapToInt(piece -> utf8Length(piece) + 1).sum();
        if (size > MOST_MEBIBYTES << 20) {
            throw new Refusal(
                    Message.of("diagnosis.check.too-large", MOST_MEBIBYTES),
                    Message.of("diagnosis.check.too-large.mend"));
        }
        ByteBuffer bytes = ByteBuffer.allocate(size);
        for (String piece : pieces) {
            UTF_8.newEncoder().onMalformedInput(CodingErrorAction.REPLACE).encode(CharBuffer.wrap(piece), bytes, true);
            bytes.put((byte) '\n');
        }
        return bytes.array();
    }

    /** A format that this release does not know is a link that it does not know. */
    static List<Output> read(byte[] stored) {
        ByteBuffer bytes = ByteBuffer.wrap(stored);
        if (!line(bytes).equals(HEADER) || !bytes.hasRemaining()) {
            throw Problem.noLink();
        }
        List<Output> outputs = new ArrayList<>();
        while (bytes.hasRemaining()) {
            String[] head = line(bytes).split(" ", 2);
            int length = Integer.parseInt(head[1]);
            outputs.add(new Output(head[0], new String(stored, bytes.position(), length, UTF_8)));
            bytes.position(bytes.position() + length + 1);
        }
        return outputs;
    }

    private static String line(ByteBuffer bytes) {
        StringBuilder line = new StringBuilder();
        while (bytes.hasRemaining()) {
            char c = (char) bytes.get();
            if (c == '\n') {
                break;
            }
            line.append(c);
        }
        return line.toString();
    }

    private static int utf8Length(String text) {
        return text.codePoints().map(StoredOutputs::utf8Length).sum();
    }

    /** Half of a surrogate pair is written as a question mark. */
    private static int utf8Length(int c) {
        if (c < 0x80 || (c >= Character.MIN_SURROGATE && c <= Character.MAX_SURROGATE)) {
            return 1;
        }
        if (c < 0x800) {
            return 2;
        }
        return Character.isBmpCodePoint(c) ? 3 : 4;
    }
}
