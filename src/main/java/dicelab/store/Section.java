package dicelab.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CodingErrorAction;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A part of a stored diagnosis: the line {@code HEAD LENGTH}, then LENGTH bytes of UTF-8 and a line feed.
 *
 * @param head words of ASCII
 */
record Section(String head, String text) {

    /** Empty if they are too large. Sized first and then written in place, since one may take a tenth of the heap. */
    static Optional<byte[]> write(String header, List<Section> sections, int mostBytes) {
        List<String> pieces = new ArrayList<>(List.of(header));
        for (Section section : sections) {
            pieces.add(section.head() + " " + utf8Length(section.text()));
            pieces.add(section.text());
        }
        int size = pieces.stream().mapToInt(piece -> utf8Length(piece) + 1).sum();
        if (size > mostBytes) {
            return Optional.empty();
        }
        ByteBuffer bytes = ByteBuffer.allocate(size);
        for (String piece : pieces) {
            UTF_8.newEncoder().onMalformedInput(CodingErrorAction.REPLACE).encode(CharBuffer.wrap(piece), bytes, true);
            bytes.put((byte) '\n');
        }
        return Optional.of(bytes.array());
    }

    /** There are none under any other header. */
    static List<Section> read(String header, byte[] stored) {
        ByteBuffer bytes = ByteBuffer.wrap(stored);
        List<Section> sections = new ArrayList<>();
        boolean known = line(bytes).equals(header);
        while (known && bytes.hasRemaining()) {
            String line = line(bytes);
            int space = line.lastIndexOf(' ');
            int length = Integer.parseInt(line.substring(space + 1));
            sections.add(new Section(line.substring(0, space), new String(stored, bytes.position(), length, UTF_8)));
            bytes.position(bytes.position() + length + 1);
        }
        return sections;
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
        return text.codePoints().map(Section::utf8Length).sum();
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
