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
import java.util.stream.Collectors;

/**
 * Carries what the reader skipped across the redirect, in a short-lived cookie. The link belongs to the clean input and
 * is shared, but the notices belong to one person's paste.
 */
@Internal
public final class Notices {
    private static final String COOKIE = "notices";
    private static final String KEYS = "input.notice.";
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
            return redirect.withText(words)
                    .withHeader("Set-Cookie", request.newCookie(COOKIE, value, path, Duration.ofMinutes(5)));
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
        if (!await(request)) {
            return List.of();
        }
        Language language = request.language();
        try {
            byte[] json = Base64.getUrlDecoder().decode(request.cookie(COOKIE).orElseThrow());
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

    /** Makes the page that shows the notices the last to do so. */
    public static Reply forget(PageRequest request, String path, Reply page) {
        return await(request)
                ? page.withHeader("Set-Cookie", request.newCookie(COOKIE, "", path, Duration.ZERO))
                        .withHeader("Cache-Control", "no-store")
                : page;
    }
}
