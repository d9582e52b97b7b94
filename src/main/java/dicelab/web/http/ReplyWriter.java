package dicelab.web.http;

import dicelab.Internal;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.OutputStream;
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

    public void send(Reply reply, HttpServletRequest request, HttpServletResponse response) throws IOException {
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
        String encodings = request.getHeader("Accept-Encoding");
        boolean gzip = encodings != null && GZIP.matcher(encodings).find();
        if (reply.content() instanceof BufferedContent bytes) {
            send(bytes, gzip, request, response);
        } else if (reply.content() instanceof Reply.Streamed streamed) {
            stream(streamed.source(), gzip, request, response);
        }
    }

    private static void send(
            BufferedContent bytes, boolean mayGzip, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        if (response.getStatus() == Reply.OK && !request.getMethod().equals("POST")) {
            String tag = "\"" + bytes.version() + "\"";
            // Weak, since it stands for both encodings.
            response.setHeader("ETag", "W/" + tag);
            String held = request.getHeader("If-None-Match");
            if (held != null && (held.contains(tag) || held.equals("*"))) {
                response.setStatus(HttpServletResponse.SC_NOT_MODIFIED);
                return;
            }
        }
        boolean gzip = mayGzip && bytes.gzip().length < bytes.plain().length;
        if (gzip) {
            response.setHeader("Content-Encoding", "gzip");
        }
        byte[] sent = gzip ? bytes.gzip() : bytes.plain();
        response.setContentLength(sent.length);
        response.getOutputStream().write(sent);
    }

    private static void stream(
            Reply.Source source, boolean gzip, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        if (gzip) {
            response.setHeader("Content-Encoding", "gzip");
        }
        if (request.getMethod().equals("HEAD")) {
            // Otherwise the container would state a length of 0.
            response.flushBuffer();
            return;
        }
        // Not closed on a failure, which would pass a part off as the whole.
        OutputStream out = gzip ? BufferedContent.compressing(response.getOutputStream()) : response.getOutputStream();
        source.writeTo(out);
        out.close();
    }
}
