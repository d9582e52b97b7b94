package dicelab.web.http;

import dicelab.Internal;
import dicelab.text.Message;
import java.util.Optional;
import java.util.function.Supplier;

/** Why a request cannot be served. Unless a form catches it, it becomes an error page. */
@Internal
public final class HttpError extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final int status;
    private final transient Message message;

    private HttpError(int status, String key, Object... arguments) {
        this(status, Message.of("site.error." + key, arguments));
    }

    private HttpError(int status, Message message) {
        super(message.key(), null, false, false);
        this.status = status;
        this.message = message;
    }

    /** One that another package words. Its title is the message's key with {@code .title}. */
    public static HttpError of(int status, Message message) {
        return new HttpError(status, message);
    }

    public static HttpError malformed() {
        return new HttpError(400, "malformed");
    }

    /** A parameter whose value makes no sense. {@code expected} says what would. */
    public static HttpError badParameter(String name, Object expected) {
        return new HttpError(400, "parameter", name, expected);
    }

    public static HttpError noPage() {
        return new HttpError(404, "no-page");
    }

    public static HttpError noLink() {
        return new HttpError(404, "no-link");
    }

    /** {@code reason} is the last word of the key that says what is missing. */
    public static HttpError notFound(String reason, Object... arguments) {
        return new HttpError(404, reason, arguments);
    }

    public static HttpError wrongMethod() {
        return new HttpError(405, "method");
    }

    static HttpError tooLarge(int mebibytes) {
        return new HttpError(413, "too-large", mebibytes);
    }

    static HttpError tooOften() {
        return new HttpError(Reply.TOO_OFTEN, "too-often");
    }

    public static HttpError fault() {
        return new HttpError(500, "fault");
    }

    public static HttpError noGraphics() {
        return new HttpError(501, "no-graphics");
    }

    public static HttpError busy() {
        return new HttpError(Reply.UNAVAILABLE, "busy");
    }

    static HttpError noTemporaryRoom() {
        return new HttpError(Reply.UNAVAILABLE, "no-temporary-room");
    }

    public static HttpError storeDown() {
        return new HttpError(Reply.UNAVAILABLE, "store-down");
    }

    public static HttpError storeFull() {
        return new HttpError(507, "store-full");
    }

    /** What a search finds. Empty if it throws an error that {@link #isClientsFault}. */
    public static <T> Optional<T> ifFound(Supplier<T> search) {
        try {
            return Optional.of(search.get());
        } catch (HttpError error) {
            if (error.isClientsFault()) {
                return Optional.empty();
            }
            throw error;
        }
    }

    public int status() {
        return status;
    }

    /** Whether what was asked for makes no sense or is not there, so that asking again would not help. */
    public boolean isClientsFault() {
        return status == 400 || status == 404;
    }

    public Message title() {
        return Message.of(message.key() + ".title");
    }

    /** What happened, and what to do about it. */
    public Message message() {
        return message;
    }
}
