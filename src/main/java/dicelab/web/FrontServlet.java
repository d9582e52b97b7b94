package dicelab.web;

import dicelab.web.Routes.Route;
import jakarta.servlet.DispatcherType;
import jakarta.servlet.RequestDispatcher;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Takes every request to its route, and turns whatever goes wrong into an error page. */
final class FrontServlet extends HttpServlet {
    private static final long serialVersionUID = 1L;
    private static final Logger LOG = LoggerFactory.getLogger(FrontServlet.class);

    /** A paste is held as sent, decoded, read and written again in canonical form. */
    private static final int COPIES_OF_A_BODY = 5;

    private static final int LARGEST_FORM = 64 * 1024;

    private final transient Routes routes;
    private final transient Address address;
    private final transient Site site;
    private final transient Sender sender;
    private final transient PageCache cache = new PageCache();
    private final transient Inbox inbox = new Inbox();

    FrontServlet(Routes routes, Address address, Site site) {
        this.routes = routes;
        this.address = address;
        this.site = site;
        this.sender = new Sender(address);
    }

    @Override
    protected void service(HttpServletRequest request, HttpServletResponse response) throws IOException {
        Visit visit = new Visit(request, address);
        Reply reply = replyOrError(visit, request);
        try (reply) {
            visit.rememberLanguage().ifPresent(cookie -> response.addHeader("Set-Cookie", cookie));
            if (reply.status() >= HttpServletResponse.SC_BAD_REQUEST && Inbox.hasBody(request)) {
                EarlyResponse early = new EarlyResponse(response);
                sender.send(reply, request, early);
                early.flushBuffer();
                inbox.discardRest(request);
            } else {
                sender.send(reply, request, response);
            }
        }
    }

    private Reply replyOrError(Visit visit, HttpServletRequest request) {
        try {
            return reply(visit, request);
        } catch (Problem problem) {
            return error(visit, problem);
        } catch (OutOfMemoryError e) {
            LOG.warn("Out of memory: give Java at least -Xmx256m");
            return error(visit, Problem.busy());
        } catch (IOException | RuntimeException e) {
            LOG.error("Failed to serve a {} request", request.getMethod(), e);
            return error(visit, Problem.fault());
        }
    }

    private Reply reply(Visit visit, HttpServletRequest request) throws IOException {
        if (request.getDispatcherType() == DispatcherType.ERROR) {
            return refusedByContainer(visit, request);
        }
        visit.readQuery();
        String path = Objects.requireNonNullElse(request.getPathInfo(), "/");
        String[] segments = Routes.segments(path);
        List<Route> candidates = routes.at(segments);
        if (candidates.isEmpty()) {
            segments = Routes.segments(address.withoutPrefix(path));
            candidates = routes.at(segments);
        }
        String method = request.getMethod().equals("HEAD") ? "GET" : request.getMethod();
        for (Route route : candidates) {
            if (route.method().equals(method)) {
                visit.follow(route.variables(segments));
                return switch (route.kind()) {
                    case PAGE -> cache.reply(visit, route.handler());
                    case GET -> route.handler().reply(visit);
                    case FORM -> form(route, visit, request);
                    case PASTE -> paste(route, visit, request);
                };
            }
        }
        if (candidates.isEmpty()) {
            throw Problem.noPage();
        }
        String allowed = candidates.stream().map(Route::method).distinct().collect(Collectors.joining(", "));
        return error(visit, Problem.wrongMethod()).withHeader("Allow", allowed.replace("GET", "GET, HEAD"));
    }

    private Reply form(Route route, Visit visit, HttpServletRequest request) throws IOException {
        try (Inbox.Body body = inbox.receive(request)) {
            if (body.size() > LARGEST_FORM) {
                throw Problem.malformed();
            }
            visit.post(Fields.ofBody(request, body));
        }
        return route.handler().reply(visit);
    }

    /** The body arrives before any memory is set aside for it, so a slow sender keeps no one waiting. */
    private Reply paste(Route route, Visit visit, HttpServletRequest request) throws IOException {
        try (Inbox.Body body = inbox.receive(request);
                Budget.Lease unused = site.work().lease(COPIES_OF_A_BODY * body.size())) {
            visit.post(Fields.ofBody(request, body));
            return route.handler().reply(visit);
        }
    }

    /** A container answers some requests itself, such as one for WEB-INF, and asks the app only for the page. */
    private Reply refusedByContainer(Visit visit, HttpServletRequest request) {
        int status = request.getAttribute(RequestDispatcher.ERROR_STATUS_CODE) instanceof Integer given
                ? given
                : HttpServletResponse.SC_INTERNAL_SERVER_ERROR;
        Problem problem = Stream.of(Problem.noPage(), Problem.wrongMethod(), Problem.fault(), Problem.busy())
                .filter(each -> each.status() == status)
                .findFirst()
                .orElseGet(Problem::malformed);
        return error(visit, problem);
    }

    private Reply error(Visit visit, Problem problem) {
        Map<String, Object> model = Map.of("status", problem.status(), "message", problem.message());
        return site.templates()
                .page(visit, "site/error", problem.title(), model)
                .withStatus(problem.status());
    }
}
