package dicelab.web.site;

import dicelab.Internal;
import dicelab.web.http.EarlyResponse;
import dicelab.web.http.Fields;
import dicelab.web.http.HttpError;
import dicelab.web.http.MemoryBudget;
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
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The base of every servlet. It takes a request to one of its {@link #routes}, and whatever goes wrong to an error page. */
@Internal
public abstract class PageServlet extends HttpServlet {
    private static final long serialVersionUID = 1L;
    private static final Logger LOG = LoggerFactory.getLogger(PageServlet.class);
    private static final int LARGEST_FORM = 64 * 1024;

    /** A servlet's constructor lists them, each by its whole path. */
    protected final transient Routes<PageRequest> routes = new Routes<>();

    private final transient Site site;

    protected PageServlet(Site site) {
        this.site = site;
    }

    @Override
    protected final void service(HttpServletRequest http, HttpServletResponse response) throws IOException {
        PageRequest request = new PageRequest(http, site.address());
        Reply reply = replyOrError(request, http);
        try (reply) {
            request.rememberLanguage().ifPresent(cookie -> response.addHeader("Set-Cookie", cookie));
            if (reply.status() >= HttpServletResponse.SC_BAD_REQUEST && UploadSpool.hasBody(http)) {
                EarlyResponse early = new EarlyResponse(response);
                site.writer.send(reply, http, early);
                early.flushBuffer();
                site.uploads.discardRest(http);
            } else {
                site.writer.send(reply, http, response);
            }
        }
    }

    private Reply replyOrError(PageRequest request, HttpServletRequest http) {
        try {
            return reply(request, http);
        } catch (HttpError error) {
            return error(request, error);
        } catch (OutOfMemoryError e) {
            LOG.warn("Out of memory: give Java at least -Xmx256m");
            return error(request, HttpError.busy());
        } catch (IOException | RuntimeException e) {
            LOG.error("Failed to serve a {} request", http.getMethod(), e);
            return error(request, HttpError.fault());
        }
    }

    private Reply reply(PageRequest request, HttpServletRequest http) throws IOException {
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
                    case PAGE -> site.cache.reply(request, route.handler());
                    case GET -> route.handler().apply(request);
                    case FORM -> form(route, request, http);
                    case PASTE -> paste(route, request, http);
                };
            }
        }
        if (candidates.isEmpty()) {
            throw HttpError.noPage();
        }
        String allowed = candidates.stream().map(Route::method).distinct().collect(Collectors.joining(", "));
        return error(request, HttpError.wrongMethod()).withHeader("Allow", allowed.replace("GET", "GET, HEAD"));
    }

    private Reply form(Route<PageRequest> route, PageRequest request, HttpServletRequest http) throws IOException {
        try (UploadSpool.Body body = site.uploads.receive(http)) {
            if (body.size() > LARGEST_FORM) {
                throw HttpError.malformed();
            }
            request.post(Fields.ofBody(http, body));
        }
        return route.handler().apply(request);
    }

    /** The body arrives before any memory is set aside for it, so a slow sender keeps no one waiting. */
    private Reply paste(Route<PageRequest> route, PageRequest request, HttpServletRequest http) throws IOException {
        try (UploadSpool.Body body = site.uploads.receive(http);
                MemoryBudget.Lease unused = site.workloads.text(body.size())) {
            request.post(Fields.ofBody(http, body));
            return route.handler().apply(request);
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
        return site.render(request, new ErrorPage(error.status(), error.title(), error.message()))
                .withStatus(error.status());
    }
}
