package dicelab.web.site;

import dicelab.Internal;
import dicelab.Resources;
import dicelab.web.http.HttpError;
import dicelab.web.http.Reply;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The style sheet, the scripts and the icon, served from memory. */
@Internal
public final class StaticServlet extends PageServlet {
    private static final long serialVersionUID = 1L;

    /** The parts of {@code app.css}, in order. */
    private static final List<String> STYLES = List.of(
            "base",
            "site",
            "forms",
            "figure",
            "home",
            "stage",
            "mistake",
            "result",
            "present",
            "code",
            "diagnosis",
            "checkup",
            "lesson",
            "folder",
            "practice",
            "classroom",
            "worksheet",
            "paper",
            "sets",
            "homework",
            "pictures");

    private static final Pattern NAME = Pattern.compile("[a-z-]+\\.(js|svg)");

    public StaticServlet(Site site) {
        super(site);
        Map<String, Reply> files = new ConcurrentHashMap<>();
        Reply style = site.styleSheet;
        // Pages name the version in the style sheet's URL, so that a browser may keep it for good.
        Reply forGood = style.withHeader("Cache-Control", "max-age=31536000, immutable");
        routes.get(
                "/static/app.css",
                request -> request.query().text("v").orElse("").equals(style.version()) ? forGood : style);
        routes.get("/static/{name}", request -> files.computeIfAbsent(request.variable("name"), StaticServlet::load));
        // Browsers ask for this beside a download, whatever the pages say.
        routes.get("/favicon.ico", request -> files.computeIfAbsent("icon.svg", StaticServlet::load));
    }

    static Reply styleSheet() {
        String css = STYLES.stream()
                .map(name -> Resources.text("/webapp/styles/" + name + ".css").orElseThrow())
                .collect(Collectors.joining("\n"));
        return inEveryLanguage("text/css;charset=utf-8", css);
    }

    private static Reply load(String name) {
        Optional<String> content =
                NAME.matcher(name).matches() ? Resources.text("/webapp/static/" + name) : Optional.empty();
        String type = name.endsWith(".js") ? "text/javascript;charset=utf-8" : Reply.SVG;
        return inEveryLanguage(type, content.orElseThrow(HttpError::noPage));
    }

    private static Reply inEveryLanguage(String type, String content) {
        return Reply.of(type, content).withHeader("Vary", "Accept-Encoding");
    }
}
