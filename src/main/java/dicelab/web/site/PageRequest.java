package dicelab.web.site;

import dicelab.Internal;
import dicelab.text.Language;
import dicelab.web.Address;
import dicelab.web.http.Fields;
import dicelab.web.http.HttpError;
import dicelab.web.http.Postponed;
import dicelab.web.http.Reply;
import dicelab.web.http.Sender;
import dicelab.web.http.WriteLimit;
import jakarta.servlet.http.Cookie;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One request, as a page sees it. Even a malformed one has a language and a base, for its error page. */
@Internal
public final class PageRequest {
    static final String LANG = "lang";

    private final HttpServletRequest request;
    private final Address address;
    private final PageFigures figures = new PageFigures(this);
    private Fields query = Fields.NONE;
    private Fields form = Fields.NONE;
    private Map<String, String> variables = Map.of();
    private @Nullable Language chosen;
    private boolean counted;
    private boolean waited;

    PageRequest(HttpServletRequest request, Address address) {
        this.request = request;
        this.address = address;
    }

    void readQuery() {
        query = Fields.ofQuery(request.getQueryString());
        chooseLanguage(query);
    }

    void narrow(Fields fewer) {
        query = fewer;
    }

    void follow(Map<String, String> pathVariables) {
        variables = pathVariables;
    }

    void post(Fields fields) {
        form = fields;
        chooseLanguage(form);
    }

    /** This GET as if it had asked for a language, which is not remembered. */
    PageRequest in(Language language) {
        PageRequest copy = new PageRequest(request, address);
        copy.query = query;
        copy.variables = variables;
        copy.chosen = language;
        return copy;
    }

    PageFigures figures() {
        return figures;
    }

    /** The path within the app. */
    public String path() {
        return address.withoutPrefix(request.getServletPath() + Objects.toString(request.getPathInfo(), ""));
    }

    /** The address that it came from, which behind a proxy is the proxy's. */
    public String client() {
        return request.getRemoteAddr();
    }

    /** A GET changes nothing, so it does not matter whose page sent it. */
    public Sender sender() {
        return isPost() ? Sender.of(request, shareable("")) : Sender.THIS_SITE;
    }

    /** Postpones the route until a future completes. When the route is run again, this returns at once. */
    public void waitOnce(Supplier<CompletableFuture<?>> future) {
        if (!waited) {
            waited = true;
            throw Postponed.until(future.get());
        }
    }

    /** The path within the app, fit for a file's name. */
    String pathAsName() {
        return path().toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9]+", " ")
                .strip()
                .replace(' ', '-');
    }

    public Fields query() {
        return query;
    }

    public Fields form() {
        return form;
    }

    /** The segment of the path that matched {@code {name}} in the route. */
    public String variable(String name) {
        return Objects.requireNonNull(variables.get(name), name);
    }

    /** The ID in the path, as links spell it. */
    public String id() {
        return Permalinks.canonical(variable("id"));
    }

    /** The ID in the path, if the route is one of a result's. */
    Optional<String> resultId() {
        return request.getServletPath().equals("/r") && variables.containsKey("id")
                ? Optional.of(id())
                : Optional.empty();
    }

    boolean isPost() {
        return request.getMethod().equals("POST");
    }

    /** The one asked for, or else the one remembered, or else the browser's, or else English. */
    public Language language() {
        return chosenLanguage()
                .or(() -> cookie(LANG).flatMap(Language::of))
                .or(this::browserLanguage)
                .orElse(Language.EN);
    }

    Language otherLanguage() {
        return language() == Language.KO ? Language.EN : Language.KO;
    }

    /** The query that opens this same page in the other language. */
    String inOtherLanguage() {
        return query.with(LANG, otherLanguage().code());
    }

    /** The language that this request names. Links that must work without cookies carry it on. */
    public Optional<Language> chosenLanguage() {
        return Optional.ofNullable(chosen);
    }

    /** The cookie that keeps a new choice of language. */
    Optional<String> rememberLanguage() {
        return chosenLanguage()
                .map(Language::code)
                .filter(code -> !cookie(LANG).equals(Optional.of(code)))
                .map(code -> newCookie(LANG, code, urls().base(), Duration.ofDays(365)));
    }

    public List<String> cookieNames() {
        Cookie[] cookies = request.getCookies();
        return cookies == null
                ? List.of()
                : Stream.of(cookies).map(Cookie::getName).toList();
    }

    public Optional<String> cookie(String name) {
        Cookie[] cookies = request.getCookies();
        return cookies == null
                ? Optional.empty()
                : Stream.of(cookies)
                        .filter(cookie -> cookie.getName().equals(name))
                        .findFirst()
                        .map(Cookie::getValue);
    }

    /** A Set-Cookie header for a path that {@link Urls} wrote. The value must need no quoting. */
    public String newCookie(String name, String value, String path, Duration life) {
        return name + "=" + value + "; Path=" + (path.isEmpty() ? "/" : path) + "; Max-Age=" + life.toSeconds()
                + "; HttpOnly; SameSite=Lax";
    }

    public Urls urls() {
        return new Urls(address.base(request.getServletContext().getContextPath()), chosen);
    }

    /** A whole URL for a path that {@link Urls} wrote, to be opened on another machine. */
    public String shareable(String path) {
        return address.origin(request.getScheme(), request.getServerName(), request.getServerPort()) + path;
    }

    /** Whether a link to this host, as a URL spells it, leads here. */
    public boolean isThisServer(String host) {
        return host.equalsIgnoreCase(request.getServerName()) || address.isKnownAs(host);
    }

    /** Whether {@link #shareable} links are sure not to open on another machine. */
    public boolean isPrivate() {
        return address.isPrivate();
    }

    /** Sends the browser on to a path that {@link Urls} wrote. */
    public Reply redirect(String path) {
        return Reply.text("")
                .withStatus(Reply.SEE_OTHER)
                .withHeader("Location", address.proxyOrigin().orElse("") + path);
    }

    /** All that a cached page may depend on. */
    String identity() {
        return language().code() + " " + shareable(request.getRequestURI()) + "?" + query.identity();
    }

    /** A request is one submission, however much it stores and however often its route is run. */
    void countAgainst(WriteLimit limit) {
        if (!counted) {
            limit.count(request.getRemoteAddr());
            counted = true;
        }
    }

    private void chooseLanguage(Fields fields) {
        fields.text(LANG)
                .ifPresent(code -> chosen = Language.of(code.toLowerCase(Locale.ROOT))
                        .orElseThrow(() -> HttpError.badParameter(LANG, List.of("ko", "en"))));
    }

    /** Without the header a container would answer with the server's own locale. */
    private Optional<Language> browserLanguage() {
        return request.getHeader("Accept-Language") == null
                ? Optional.empty()
                : Collections.list(request.getLocales()).stream()
                        .flatMap(locale -> Language.of(locale.getLanguage()).stream())
                        .findFirst();
    }
}
