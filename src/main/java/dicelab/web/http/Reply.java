package dicelab.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dicelab.Internal;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What a route answers. It is immutable, so it can be sent any number of times. */
@Internal
public record Reply(
        int status, String type, List<Map.Entry<String, String>> headers, Content content, boolean framable) {
    static final int OK = 200;
    public static final int SEE_OTHER = 303;
    public static final int REFUSED = 422;
    public static final int TOO_OFTEN = 429;
    public static final int UNAVAILABLE = 503;

    public static final String HTML = "text/html;charset=utf-8";
    public static final String TEXT = "text/plain;charset=utf-8";
    public static final String SVG = "image/svg+xml";

    @FunctionalInterface
    public interface Source {
        void writeTo(OutputStream out) throws IOException;
    }

    public static Reply of(String type, byte[] content) {
        return new Reply(OK, type, List.of(), BufferedContent.of(content), false);
    }

    public static Reply of(String type, String content) {
        return of(type, content.getBytes(UTF_8));
    }

    public static Reply text(String content) {
        return of(TEXT, content);
    }

    /** For content that may be large: it is compressed as it is written, and kept only so. */
    public static Reply compressed(String type, Source source) {
        return new Reply(OK, type, List.of(), BufferedContent.compressed(source), false);
    }

    /** A file that does not change while the server runs. It is read as it is sent, and never held in memory. */
    public static Reply file(String type, Path file) {
        return new Reply(OK, type, List.of(), FileContent.of(file), false);
    }

    public Reply withStatus(int newStatus) {
        return new Reply(newStatus, type, headers, content, framable);
    }

    public Reply withText(String text) {
        return new Reply(status, TEXT, headers, BufferedContent.of(text.getBytes(UTF_8)), framable);
    }

    /** With a header added. One that {@link ReplyWriter} would set by default is replaced. */
    public Reply withHeader(String name, String value) {
        List<Map.Entry<String, String>> more = new ArrayList<>(headers);
        more.add(Map.entry(name, value));
        return new Reply(status, type, List.copyOf(more), content, framable);
    }

    /** With a header in place of any of its name. */
    public Reply withOnly(String name, String value) {
        List<Map.Entry<String, String>> others =
                headers.stream().filter(header -> !header.getKey().equals(name)).toList();
        return new Reply(status, type, others, content, framable).withHeader(name, value);
    }

    /** Lets any site show it in a frame. */
    public Reply inAnyFrame() {
        return new Reply(status, type, headers, content, true);
    }

    /** Suggests a name for saving it, which must be of our own making. */
    public Reply named(String fileName) {
        return withHeader("Content-Disposition", "inline; filename=\"" + fileName + "\"");
    }

    /** Changes whenever the content does. */
    public String version() {
        return content.version();
    }

    /** The memory that the content takes. */
    public long size() {
        return content.size();
    }

    boolean has(String header) {
        for (Map.Entry<String, String> each : headers) {
            if (each.getKey().equals(header)) {
                return true;
            }
        }
        return false;
    }
}
