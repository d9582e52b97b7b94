package dicelab.web.http;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dicelab.Internal;
import dicelab.text.Message;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.net.URLEncoder;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The fields of a query or a form. They are parsed here and not by the container, since each container has limits and
 * failures of its own, and all would decode a paste before its encoding is known.
 */
@Internal
public final class Fields {
    public static final Fields NONE = new Fields(name -> {});

    /** Enough for a form of three grids with every box ticked. */
    private static final int MOST = 128;

    private static final int LONGEST_WORD = 8192;
    private static final int DIGITS_IN_A_LONG = 18;

    /** Null for a field that is garbled, or given twice: either value might be the one that was meant. */
    private final Map<String, byte @Nullable []> values = new LinkedHashMap<>();

    private final Consumer<String> onAsking;

    private Fields(Consumer<String> onAsking) {
        this.onAsking = onAsking;
    }

    /** Others add to a link, so a bad field of a query is an error only for a page that asks for it. */
    public static Fields ofQuery(@Nullable String query) {
        if (query == null) {
            return NONE;
        }
        Fields fields = new Fields(name -> {});
        FormEncodings.readUrlEncoded(query.getBytes(UTF_8), fields::put);
        return fields;
    }

    public static Fields ofBody(HttpServletRequest request, UploadSpool.Body body) throws IOException {
        String type = Objects.requireNonNullElse(request.getHeader("Content-Type"), "")
                .toLowerCase(Locale.ROOT);
        Fields fields = new Fields(name -> {});
        if (type.startsWith("multipart/form-data")) {
            FormEncodings.readMultipart(request, body, fields::add);
        } else if (type.startsWith("application/x-www-form-urlencoded")) {
            FormEncodings.readUrlEncoded(body.bytes(), fields::add);
        } else if (body.size() > 0) {
            throw HttpError.malformed();
        }
        return fields;
    }

    /** A paste or a file, as it was sent; empty if there is none. */
    public byte[] bytes(String name) {
        onAsking.accept(name);
        byte[] value = values.getOrDefault(name, new byte[0]);
        if (value == null) {
            throw HttpError.malformed();
        }
        return value;
    }

    /** A short value. */
    public Optional<String> text(String name) {
        if (bytes(name).length > LONGEST_WORD) {
            throw HttpError.malformed();
        }
        return Optional.ofNullable(values.get(name)).map(value -> new String(value, UTF_8));
    }

    /** A whole number from 0, if the field is there. One too large to hold counts as the largest. */
    public OptionalLong number(String name) {
        Optional<String> text = text(name);
        if (text.isEmpty()) {
            return OptionalLong.empty();
        }
        String digits = text.get();
        if (digits.isEmpty() || !digits.chars().allMatch(c -> c >= '0' && c <= '9')) {
            throw HttpError.badParameter(name, Message.of("site.error.whole-number"));
        }
        return OptionalLong.of(digits.length() > DIGITS_IN_A_LONG ? Long.MAX_VALUE : Long.parseLong(digits));
    }

    /** These fields as a query, with one of them set. */
    public String with(String name, String value) {
        StringJoiner query = new StringJoiner("&", "?", "");
        values.forEach((other, bytes) -> {
            if (bytes != null && !other.equals(name)) {
                query.add(URLEncoder.encode(other, UTF_8) + "=" + URLEncoder.encode(new String(bytes, UTF_8), UTF_8));
            }
        });
        return query.add(name + "=" + value).toString();
    }

    /** The fields with these names. Any name that is asked of them is added to the set. */
    public Fields only(Set<String> names) {
        Fields some = new Fields(names::add);
        some.values.putAll(values);
        some.values.keySet().removeIf(name -> !names.contains(name));
        return some;
    }

    public int count() {
        return values.size();
    }

    /** A text that no other fields have. */
    public String identity() {
        StringBuilder text = new StringBuilder();
        values.forEach((name, bytes) -> text.append(name)
                .append(bytes == null ? "!" : "=" + bytes.length + ":" + new String(bytes, ISO_8859_1)));
        return text.toString();
    }

    private void put(String name, byte @Nullable [] value) {
        values.put(name, values.containsKey(name) ? null : value);
    }

    private void add(String name, byte @Nullable [] value) {
        if (value == null || values.size() == MOST || values.putIfAbsent(name, value) != null) {
            throw HttpError.malformed();
        }
    }
}
