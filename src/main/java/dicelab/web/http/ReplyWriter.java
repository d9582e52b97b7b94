package dicelab.web.http;

import dicelab.Internal;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.regex.Pattern;

/** Puts a reply on the wire, with the headers that every reply has. */
@Internal
public final class ReplyWriter {
    private static final Pattern GZIP = Pattern.compile("gzip(?!\\s*;\\s*q=0(\\.0*)?\\s*(,|$))");

    private final SecurityHeaders security;

    public ReplyWriter(SecurityHeaders security) {
        this.security = security;
    }

    /** How many bytes follow the headers. */
    static long length(Reply reply, HttpServletRequest request) {
        boolean none = request.getMethod().equals("HEAD") || isHeld(reply, request);
        return none ? 0 : reply.content().length(isGzipped(reply, request));
    }

    /** With a blocking write. */
    void sendAtOnce(Reply reply, HttpServletRequest request, HttpServletResponse response) throws IOException {
        try (InputStream content = start(reply, request, response)) {
            response.getOutputStream().write(content.readNBytes((int) length(reply, request)));
        }
    }

    /** Sets the status and the headers, and gives the bytes that are to follow them. */
    InputStream start(Reply reply, HttpServletRequest request, HttpServletResponse response) throws IOException {
        setHeaders(reply, response);
        if (isTagged(reply, request)) {
            // Weak, since it stands for both encodings.
            response.setHeader("ETag", "W/" + tag(reply));
        }
        if (isHeld(reply, request)) {
            response.setStatus(HttpServletResponse.SC_NOT_MODIFIED);
            // Otherwise Jetty would state a length of 0.
            response.flushBuffer();
            return InputStream.nullInputStream();
        }
        boolean gzip = isGzipped(reply, request);
        if (gzip) {
            response.setHeader("Content-Encoding", "gzip");
        }
        response.setContentLength(Math.toIntExact(reply.content().length(gzip)));
        return reply.content().open(gzip);
    }

    private void setHeaders(Reply reply, HttpServletResponse response) {
        response.setStatus(reply.status());
        response.setContentType(reply.type());
        for (Map.Entry<String, String> header : reply.headers()) {
            response.addHeader(header.getKey(), header.getValue());
        }
        security.apply(reply, response);
        if (!reply.has("Cache-Control")) {
            response.setHeader("Cache-Control", reply.status() == Reply.OK ? "no-cache" : "no-store");
        }
        if (!reply.has("Vary")) {
            response.setHeader("Vary", "Accept-Encoding, Accept-Language, Cookie");
        }
        if (reply.status() == Reply.TOO_OFTEN || reply.status() == Reply.UNAVAILABLE) {
            response.setHeader("Retry-After", reply.status() == Reply.TOO_OFTEN ? "60" : "5");
        }
    }

    private static boolean isGzipped(Reply reply, HttpServletRequest request) {
        String encodings = request.getHeader("Accept-Encoding");
        return reply.content().hasGzip()
                && encodings != null
                && GZIP.matcher(encodings).find();
    }

    private static boolean isTagged(Reply reply, HttpServletRequest request) {
        return reply.status() == Reply.OK && !request.getMethod().equals("POST");
    }

    /** Whether the client has this very content already. */
    private static boolean isHeld(Reply reply, HttpServletRequest request) {
        String held = request.getHeader("If-None-Match");
        return held != null && isTagged(reply, request) && (held.contains(tag(reply)) || held.equals("*"));
    }

    private static String tag(Reply reply) {
        return '"' + reply.version() + '"';
    }
}
