package dicelab.web.http;

import dicelab.Internal;
import jakarta.servlet.http.HttpServletResponse;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.Optional;

/** The headers that limit what a browser will do with a reply. */
@Internal
public final class SecurityHeaders {
    private static final String HEADER = "Content-Security-Policy";

    private final String page;
    private final String picture;

    /** An SVG file may hold {@code svgStyles}, and no other style sheet. */
    public SecurityHeaders(Optional<String> proxyOrigin, String svgStyles) {
        // Browsers hold the redirect after a form to form-action too.
        String proxy = proxyOrigin.map(origin -> " " + origin).orElse("");
        page = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'" + proxy;
        picture = "default-src 'none'; style-src 'sha256-" + sha256(svgStyles) + "'";
    }

    void apply(Reply reply, HttpServletResponse response) {
        response.setHeader("X-Content-Type-Options", "nosniff");
        response.setHeader("Referrer-Policy", "same-origin");
        String sources = reply.type().equals(Reply.SVG) ? picture : page;
        if (reply.framable()) {
            response.setHeader(HEADER, sources);
        } else {
            response.setHeader(HEADER, sources + "; frame-ancestors 'none'");
            response.setHeader("X-Frame-Options", "DENY");
        }
    }

    private static String sha256(String text) {
        try {
            byte[] hash = MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8));
            return Base64.getEncoder().encodeToString(hash);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java has SHA-256", e);
        }
    }
}
