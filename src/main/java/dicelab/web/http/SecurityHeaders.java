package dicelab.web.http;

import dicelab.Internal;
import jakarta.servlet.http.HttpServletResponse;
import java.util.Optional;

/** The headers that limit what a browser will do with a reply. */
@Internal
public final class SecurityHeaders {
    private static final String HEADER = "Content-Security-Policy";
    private static final String PICTURE = "default-src 'none'";

    private final String page;

    public SecurityHeaders(Optional<String> proxyOrigin) {
        // Browsers hold the redirect after a form to form-action too.
        String proxy = proxyOrigin.map(origin -> " " + origin).orElse("");
        page = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'" + proxy;
    }

    void apply(Reply reply, HttpServletResponse response) {
        response.setHeader("X-Content-Type-Options", "nosniff");
        if (!reply.has("Referrer-Policy")) {
            response.setHeader("Referrer-Policy", "same-origin");
        }
        String sources = reply.type().equals(Reply.SVG) ? PICTURE : page;
        if (reply.framable()) {
            response.setHeader(HEADER, sources);
        } else {
            response.setHeader(HEADER, sources + "; frame-ancestors 'none'");
            response.setHeader("X-Frame-Options", "DENY");
        }
    }
}
