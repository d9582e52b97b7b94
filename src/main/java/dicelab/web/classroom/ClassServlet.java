package dicelab.web.classroom;

import dicelab.Internal;
import dicelab.classroom.ClassRefusal;
import dicelab.classroom.Classes;
import dicelab.classroom.Classroom;
import dicelab.classroom.Seat;
import dicelab.store.StoreException;
import dicelab.web.http.HttpError;
import dicelab.web.http.Reply;
import dicelab.web.site.PageRequest;
import dicelab.web.site.PageServlet;
import dicelab.web.site.Site;
import jakarta.servlet.http.HttpServletResponse;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Classes. No reply of theirs may be kept by a cache, and none under a teacher's key may be named as a referrer. */
@Internal
public final class ClassServlet extends PageServlet {
    private static final long serialVersionUID = 1L;
    private static final Logger LOG = LoggerFactory.getLogger(ClassServlet.class);

    public ClassServlet(Site site, Classes classes) {
        super(site);
        ClassAccess access = new ClassAccess(classes);

        routes.form("/class", request -> {
            ClassAccess.requireOwnPage(request);
            String key = classes.open(request.form().text("title").orElse(""), null);
            return request.redirect(request.urls().classes().teacher(key));
        });
        routes.form("/j/{code}", request -> {
            Classroom room = access.visitor(request).room();
            Seat seat = room.join(request.form().text("name").orElse(""));
            return ClassAccess.withSeat(
                    request,
                    seat,
                    request.redirect(request.urls().classes().pupil(room.state().code())));
        });
        routes.get(
                "/t/{key}/state.json",
                request -> Reply.of(
                        "application/json",
                        "{\"code\":\"" + access.teacher(request).state().code() + "\"}"));
    }

    static HttpError errorOf(ClassRefusal refusal) {
        int status = switch (refusal.reason()) {
            case UNKNOWN -> HttpServletResponse.SC_NOT_FOUND;
            case FORBIDDEN -> HttpServletResponse.SC_FORBIDDEN;
            case CONFLICT -> HttpServletResponse.SC_CONFLICT;
            case INVALID -> Reply.REFUSED;
            case TOO_OFTEN -> Reply.TOO_OFTEN;
        };
        return HttpError.of(status, refusal.message());
    }

    @Override
    protected Reply run(Function<PageRequest, Reply> route, PageRequest request) {
        try {
            return route.apply(request);
        } catch (ClassRefusal refusal) {
            throw errorOf(refusal);
        } catch (StoreException e) {
            LOG.warn("{}", e.getMessage());
            throw e.reason() == StoreException.Reason.FULL ? HttpError.storeFull() : HttpError.storeDown();
        }
    }

    @Override
    protected Reply finish(PageRequest request, Reply reply) {
        Reply unkept = reply.withOnly("Cache-Control", "private, no-store");
        return request.path().startsWith("/t/") ? unkept.withHeader("Referrer-Policy", "no-referrer") : unkept;
    }
}
