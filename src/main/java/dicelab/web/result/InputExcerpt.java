package dicelab.web.result;

import static java.nio.charset.StandardCharsets.UTF_8;

import dicelab.puzzle.Input;
import dicelab.puzzle.NumberWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** An input's canonical text, or its beginning if it is long. Neither its size nor its cost grows with the input. */
record InputExcerpt(String text, boolean cut) {
    private static final int MOST_BYTES = 1_000;

    static InputExcerpt of(Input input) {
        Head head = new Head();
        try {
            NumberWriter.stream(input::writeInput, head);
            return new InputExcerpt(head.bytes.toString(UTF_8), false);
        } catch (IOException full) {
            String text = head.bytes.toString(UTF_8);
            int lastGap = Math.max(text.lastIndexOf(' '), text.lastIndexOf('\n'));
            return new InputExcerpt(text.substring(0, lastGap + 1) + "…", true);
        }
    }

    /** Keeps the first bytes, and stops the writer at the first one too many. */
    private static final class Head extends OutputStream {
        private final ByteArrayOutputStream bytes = new ByteArrayOutputStream(MOST_BYTES);

        @Override
        public void write(int one) throws IOException {
            write(new byte[] {(byte) one}, 0, 1);
        }

        @Override
        public void write(byte[] more, int offset, int length) throws IOException {
            int room = MOST_BYTES - bytes.size();
            bytes.write(more, offset, Math.min(length, room));
            if (length > room) {
                throw new Full();
            }
        }
    }

    private static final class Full extends IOException {
        private static final long serialVersionUID = 1L;

        /** A stack trace would cost more than the excerpt. */
        @Override
        public synchronized Throwable fillInStackTrace() {
            return this;
        }
    }
}
