package dicelab.cli;

import dicelab.text.Language;
import dicelab.text.Message;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/**
 * The error page for what Jetty refuses before the app sees it, such as a URL that is too long. The request cannot be
 * trusted to name a language, so the page speaks both.
 */
record UnreadRequestPage(String base) implements Request.Handler {

    @Override
    public boolean handle(Request request, Response response, Callback callback) {
        int status = response.getStatus();
        Message words = Message.of(
                switch (status) {
                    case HttpStatus.URI_TOO_LONG_414, HttpStatus.REQUEST_HEADER_FIELDS_TOO_LARGE_431 ->
                        "site.error.too-long";
                    case HttpStatus.SERVICE_UNAVAILABLE_503 -> "site.error.busy";
                    case HttpStatus.INTERNAL_SERVER_ERROR_500 -> "site.error.fault";
                    default -> "site.error.malformed";
                });
        if (status == HttpStatus.SERVICE_UNAVAILABLE_503) {
            response.getHeaders().put("Retry-After", "5");
        }
        response.getHeaders()
                // Jetty hangs up after such a request, and a client that is not told would send its next one into the
                // void.
                .put("Connection", "close")
                .put("Content-Type", "text/html;charset=utf-8")
                .put("Content-Security-Policy", "default-src 'self'; frame-ancestors 'none'")
                .put("X-Content-Type-Options", "nosniff");
        String page = """
                <!DOCTYPE html>
                <html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
                <title>%1$s · Dice Lab</title><link rel="stylesheet" href="%2$s/static/app.css">
                <main class="error-page"><h1 class="status">%1$s</h1><p lang="ko">%3$s</p><p>%4$s</p>
                <p><a class="button" href="%2$s/">Dice Lab</a></p></main></html>
                """.formatted(status, base, words.in(Language.KO), words.in(Language.EN));
        Content.Sink.write(response, true, page, callback);
        return true;
    }
}
