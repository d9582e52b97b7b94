package dicelab.web.site;

import dicelab.text.Message;
import dicelab.web.http.HttpError;
import org.jspecify.annotations.Nullable;

/**
 * Why a request was not served.
 *
 * @param unsent whether a form was turned away unread, and may be sent again as it is
 */
record ErrorPage(
        int status,
        Message title,
        Message message,
        boolean unsent,
        @Nullable String result) implements Page {

    /** The link to the result of which a request asked what it does not have, such as a step; or else null. */
    static @Nullable String resultOf(PageRequest request, HttpError error) {
        boolean mayExist = error.status() <= HttpError.wrongMethod().status()
                && !error.message().equals(HttpError.noLink().message());
        return mayExist
                ? request.resultId().map(id -> request.urls().result(id).page()).orElse(null)
                : null;
    }

    @Override
    public String template() {
        return "site/error";
    }
}
