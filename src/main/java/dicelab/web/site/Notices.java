package dicelab.web.site;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import dicelab.Internal;
import dicelab.text.Language;
import dicelab.text.Message;
import dicelab.web.http.Reply;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Carries what the reader skipped across the redirect, in a short-lived cookie. The link belongs to the clean input and
 * is shared, but the notices belong to one person's paste. They are shown once, and again on a change of language.
 */
@Internal
public final class Notices {
    private static final String COOKIE = "notices";
    private static final String KEYS = "input.notice.";
    private static final Duration LIFE = Duration.ofMinutes(5);
    private static final ObjectMapper JSON = new ObjectMapper();

    private Notices() {}

    /** Adds the notices to a redirect to this path. Its body tells them too, for a script that keeps no cookies. */
    public static Reply send(List<Message> notices, PageRequest request, String path, Reply redirect) {
        if (notices.isEmpty()) {
            return redirect;
        }
        try {
            String value = Base64.getUrlEncoder().withoutPadding().encodeToString(JSON.writeValueAsBytes(notices));
            String words = notices.stream()
                    .map(notice -> notice.in(request.language()) + "\n")
                    .collect(Collectors.joining());
            return redirect.withText(words).withHeader("Set-Cookie", request.newCookie(COOKIE, value, path, LIFE));
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Whether the request brings notices, so that its page is for one person alone. */
    static boolean await(PageRequest request) {
        return request.cookie(COOKIE).isPresent();
    }

    /** The notices that the request brings, in words. A cookie that we did not write gives none. */
    public static List<String> receive(PageRequest request) {
        Language language = request.language();
        if (unseen(request).isEmpty()) {
            return List.of();
        }
        try {
            byte[] json = Base64.getUrlDecoder().decode(unseen(request).orElseThrow());
            List<String> words = new ArrayList<>();
            for (Message notice : JSON.readValue(json, Message[].class)) {
                if (notice.key().startsWith(KEYS)) {
                    words.add(notice.in(language));
                }
            }
            return words;
        } catch (IOException | RuntimeException notOurs) {
            return List.of();
        }
    }

    /** Notes in the cookie which language the notices were just shown in. A page that has not shown them removes it. */
    public static Reply forget(PageRequest request, String path, Reply page) {
        if (!await(request)) {
            return page;
        }
        String cookie = unseen(request)
                .map(value -> request.newCookie(
                        COOKIE, value + "." + request.language().code(), path, LIFE))
                .orElseGet(() -> request.newCookie(COOKIE, "", path, Duration.ZERO));
        return page.withHeader("Set-Cookie", cookie).withHeader("Cache-Control", "no-store");
    }

    /** The encoded notices, unless they were last shown in this request's language. */
    private static Optional<String> unseen(PageRequest request) {
        return request.cookie(COOKIE)
                .filter(value -> !value.endsWith("." + request.language().code()))
                .map(value -> value.split("[.]", -1)[0]);
    }
}
