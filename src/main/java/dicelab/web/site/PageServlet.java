package dicelab.web.site;

import dicelab.Internal;
import dicelab.web.http.Exchange;
import dicelab.web.http.Fields;
import dicelab.web.http.HttpError;
import dicelab.web.http.Reply;
import dicelab.web.http.Routes;
import dicelab.web.http.Routes.Route;
import dicelab.web.http.UploadSpool;
import jakarta.servlet.DispatcherType;
import jakarta.servlet.RequestDispatcher;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The base of every servlet. It takes a request to one of its {@link #routes}, and whatever goes wrong to an error page. */
@Internal
public abstract class PageServlet extends HttpServlet {
    private static final long serialVersionUID = 1L;
    private static final int LARGEST_FORM = 64 * 1024;

    /** A servlet's constructor lists them, each by its whole path. */
    protected final transient Routes<PageRequest> routes = new Routes<>();

    private final transient Site site;

    protected PageServlet(Site site) {
        this.site = site;
    }

    @Override
    protected final void service(HttpServletRequest http, HttpServletResponse response) {
        PageRequest request = new PageRequest(http, site.address());
        Exchange.serve(http, response, site.exchanges, new Exchange.Handler() {
            @Override
            public Reply reply(Exchange exchange) throws IOException {
                return finish(request, rememberingLanguage(request, route(request, http, exchange)));
            }

            @Override
            public Reply errorPage(HttpError error) {
                return finish(request, rememberingLanguage(request, error(request, error)));
            }
        });
    }

    /** Runs a route that is not cached. A servlet may turn its own exceptions into {@link HttpError}s here. */
    protected Reply run(Function<PageRequest, Reply> route, PageRequest request) {
        return route.apply(request);
    }

    /** A servlet may add headers here to all its replies, error pages too. */
    protected Reply finish(PageRequest request, Reply reply) {
        return reply;
    }

    private static Reply rememberingLanguage(PageRequest request, Reply reply) {
        return request.rememberLanguage()
                .map(cookie -> reply.withHeader("Set-Cookie", cookie))
                .orElse(reply);
    }

    private Reply route(PageRequest request, HttpServletRequest http, Exchange exchange) throws IOException {
        if (http.getDispatcherType() == DispatcherType.ERROR) {
            return refusedByContainer(request, http);
        }
        request.readQuery();
        String path = http.getServletPath() + Objects.requireNonNullElse(http.getPathInfo(), "");
        String[] segments = Routes.segments(path);
        List<Route<PageRequest>> candidates = routes.at(segments);
        if (candidates.isEmpty()) {
            segments = Routes.segments(site.address().withoutPrefix(path));
            candidates = routes.at(segments);
        }
        String method = http.getMethod().equals("HEAD") ? "GET" : http.getMethod();
        for (Route<PageRequest> route : candidates) {
            if (route.method().equals(method)) {
                request.follow(route.variables(segments));
                return switch (route.kind()) {
                    case PAGE -> site.cache.reply(request, PageFigures.orFigure(route.handler(), site.pictures()));
                    case GET -> run(route.handler(), request);
                    case FORM, PASTE -> post(route, request, http, exchange.body());
                };
            }
        }
        if (candidates.isEmpty()) {
            throw HttpError.noPage();
        }
        String allowed = candidates.stream().map(Route::method).distinct().collect(Collectors.joining(", "));
        return error(request, HttpError.wrongMethod()).withHeader("Allow", allowed.replace("GET", "GET, HEAD"));
    }

    /** The body arrives before it takes a place in any queue, so a slow sender keeps no one waiting. */
    private Reply post(Route<PageRequest> route, PageRequest request, HttpServletRequest http, UploadSpool.Body body)
            throws IOException {
        if (route.kind() == Routes.Kind.FORM && body.size() > LARGEST_FORM) {
            throw HttpError.malformed();
        }
        site.workloads.text(body.size());
        try {
            request.post(Fields.ofBody(http, body));
            return run(route.handler(), request);
        } finally {
            // A request that waits, for a turn or for its reader, must not hold a paste meanwhile.
            request.post(Fields.NONE);
        }
    }

    /** A container answers some requests itself, such as one for WEB-INF, and asks the app only for the page. */
    private Reply refusedByContainer(PageRequest request, HttpServletRequest http) {
        int status = http.getAttribute(RequestDispatcher.ERROR_STATUS_CODE) instanceof Integer given
                ? given
                : HttpServletResponse.SC_INTERNAL_SERVER_ERROR;
        HttpError error = Stream.of(HttpError.noPage(), HttpError.wrongMethod(), HttpError.fault(), HttpError.busy())
                .filter(each -> each.status() == status)
                .findFirst()
                .orElseGet(HttpError::malformed);
        return error(request, error);
    }

    private Reply error(PageRequest request, HttpError error) {
        boolean unsent = request.isPost() && error.status() == Reply.UNAVAILABLE;
        return site.render(
                        request,
                        new ErrorPage(
                                error.status(),
                                error.title(),
                                error.message(),
                                unsent,
                                ErrorPage.resultOf(request, error)))
                .withStatus(error.status());
    }
}
