package dicelab.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The style sheet, the scripts and the icon, served from memory. */
final class StaticFiles {
    /** The parts of {@code app.css}, in order. */
    private static final List<String> STYLES = List.of(
            "base", "site", "forms", "figure", "result", "present", "diagnosis", "lesson", "practice", "worksheet");

    private static final Pattern NAME = Pattern.compile("[a-z-]+\\.(js|svg)");

    private final Map<String, Reply> files = new ConcurrentHashMap<>();
    private final Reply style;
    private final Reply styleForGood;

    StaticFiles() {
        String css = STYLES.stream()
                .map(name -> resource("styles/" + name + ".css").orElseThrow())
                .collect(Collectors.joining("\n"));
        style = inEveryLanguage("text/css;charset=utf-8", css);
        styleForGood = style.withHeader("Cache-Control", "max-age=31536000, immutable");
    }

    /** Pages name this in the style sheet's URL, so that a browser may keep it for good. */
    String styleVersion() {
        return ((Bytes) style.content()).version();
    }

    void addTo(Routes routes) {
        routes.get(
                "/static/app.css",
                visit -> visit.query().text("v").orElse("").equals(styleVersion()) ? styleForGood : style);
        routes.get("/static/{name}", visit -> files.computeIfAbsent(visit.variable("name"), StaticFiles::load));
        // Browsers ask for this beside a download, whatever the pages say.
        routes.get("/favicon.ico", visit -> files.computeIfAbsent("icon.svg", StaticFiles::load));
    }

    /** A file under {@code src/main/webapp}. */
    static Optional<String> resource(String path) {
        try (InputStream in = StaticFiles.class.getResourceAsStream("/webapp/" + path)) {
            return in == null ? Optional.empty() : Optional.of(new String(in.readAllBytes(), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Reply load(String name) {
        Optional<String> content = NAME.matcher(name).matches() ? resource("static/" + name) : Optional.empty();
        String type = name.endsWith(".js") ? "text/javascript;charset=utf-8" : Reply.SVG;
        return inEveryLanguage(type, content.orElseThrow(Problem::noPage));
    }

    private static Reply inEveryLanguage(String type, String content) {
        return Reply.of(type, content).withHeader("Vary", "Accept-Encoding");
    }
}
