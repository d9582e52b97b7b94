package dicelab.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import dicelab.Internal;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CodingErrorAction;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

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
@Internal
public final class StoredOutputs {
    private static final String HEADER = "dicelab-outputs 1";

    /** Room for the largest upload in any Korean encoding, and within the store's limit for one entry. */
    public static final int MOST_MEBIBYTES = 25;

    public record Output(String inputId, String text) {}

    private StoredOutputs() {}

    /** Empty if they are too large. Sized first and then written in place, since one may take a tenth of the heap. */
    public static Optional<byte[]> write(List<Output> outputs) {
        List<String> pieces = new ArrayList<>(List.of(HEADER));
        for (Output output : outputs) {
            pieces.add(output.inputId() + " " + utf8Length(output.text()));
            pieces.add(output.text());
        }
        int size = pieces.stream().mapToInt(piece -> utf8Length(piece) + 1).sum();
        if (size > MOST_MEBIBYTES << 20) {
            return Optional.empty();
        }
        ByteBuffer bytes = ByteBuffer.allocate(size);
        for (String piece : pieces) {
            UTF_8.newEncoder().onMalformedInput(CodingErrorAction.REPLACE).encode(CharBuffer.wrap(piece), bytes, true);
            bytes.put((byte) '\n');
        }
        return Optional.of(bytes.array());
    }

    /** Empty for a format that this release does not know. */
    public static Optional<List<Output>> read(byte[] stored) {
        ByteBuffer bytes = ByteBuffer.wrap(stored);
        if (!line(bytes).equals(HEADER) || !bytes.hasRemaining()) {
            return Optional.empty();
        }
        List<Output> outputs = new ArrayList<>();
        while (bytes.hasRemaining()) {
            String[] head = line(bytes).split(" ", 2);
            int length = Integer.parseInt(head[1]);
            outputs.add(new Output(head[0], new String(stored, bytes.position(), length, UTF_8)));
            bytes.position(bytes.position() + length + 1);
        }
        return Optional.of(outputs);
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
