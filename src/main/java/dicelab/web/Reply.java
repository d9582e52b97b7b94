package dicelab.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dicelab.text.Language;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What a route answers. It is immutable, so one whose content is in memory can be sent any number of times. */
record Reply(int status, String type, List<Map.Entry<String, String>> headers, Content content, boolean framable)
        implements AutoCloseable {
    static final int OK = 200;
    static final int SEE_OTHER = 303;
    static final int REFUSED = 422;
    static final int TOO_OFTEN = 429;
    static final int UNAVAILABLE = 503;

    static final String TEXT = "text/plain;charset=utf-8";
    static final String SVG = "image/svg+xml";

    /** What is sent: bytes in memory, or a stream. */
    sealed interface Content permits Bytes, Streamed {}

    /** Content that is written as it is sent, under a lease that lasts until then. */
    record Streamed(Source source, Budget.Lease lease) implements Content {}

    @FunctionalInterface
    interface Source {
        void writeTo(OutputStream out) throws IOException;
    }

    static Reply of(String type, byte[] content) {
        return new Reply(OK, type, List.of(), Bytes.of(content), false);
    }

    static Reply of(String type, String content) {
        return of(type, content.getBytes(UTF_8));
    }

    static Reply page(byte[] html, Language language) {
        return of("text/html;charset=utf-8", html).withHeader("Content-Language", language.code());
    }

    static Reply text(String content) {
        return of(TEXT, content);
    }

    static Reply streamed(String type, Source source, Budget.Lease lease) {
        return new Reply(OK, type, List.of(), new Streamed(source, lease), false);
    }

    Reply withStatus(int newStatus) {
        return new Reply(newStatus, type, headers, content, framable);
    }

    Reply withText(String text) {
        return new Reply(status, TEXT, headers, Bytes.of(text.getBytes(UTF_8)), framable);
    }

    /** With a header added. One that {@link Sender} would set by default is replaced. */
    Reply withHeader(String name, String value) {
        List<Map.Entry<String, String>> more = new ArrayList<>(headers);
        more.add(Map.entry(name, value));
        return new Reply(status, type, List.copyOf(more), content, framable);
    }

    /** Lets any site show it in a frame. */
    Reply inAnyFrame() {
        return new Reply(status, type, headers, content, true);
    }

    /** Suggests a name for saving it, which must be of our own making. */
    Reply named(String fileName) {
        return withHeader("Content-Disposition", "inline; filename=\"" + fileName + "\"");
    }

    boolean has(String header) {
        for (Map.Entry<String, String> each : headers) {
            if (each.getKey().equals(header)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public void close() {
        if (content instanceof Streamed streamed) {
            streamed.lease().close();
        }
    }
}
