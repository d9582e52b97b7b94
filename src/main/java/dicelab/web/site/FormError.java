package dicelab.web.site;

import dicelab.Internal;
import dicelab.input.Refusal;
import dicelab.text.Message;
import dicelab.web.http.HttpError;
import dicelab.web.http.Reply;
import org.jspecify.annotations.Nullable;

/**
 * Why a form has come back.
 *
 * @param refusal null if the fault is the server's, and there is nothing in the form to mend
 */
@Internal
public record FormError(
        int status, Message problem, @Nullable Refusal refusal) {

    public static FormError of(Refusal refusal) {
        return new FormError(Reply.REFUSED, refusal.problem(), refusal);
    }

    public static FormError of(HttpError error) {
        return new FormError(error.status(), error.message(), null);
    }
}
