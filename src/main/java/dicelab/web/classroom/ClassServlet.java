package dicelab.web.classroom;

import dicelab.Internal;
import dicelab.classroom.ClassRefusal;
import dicelab.classroom.Classes;
import dicelab.store.StoreException;
import dicelab.web.diagnosis.DiagnosisViews;
import dicelab.web.http.HttpError;
import dicelab.web.http.Reply;
import dicelab.web.site.PageRequest;
import dicelab.web.site.PageServlet;
import dicelab.web.site.Permalinks;
import dicelab.web.site.Site;
import jakarta.servlet.http.HttpServletResponse;
import java.util.function.Function;

/** Classes. No reply of theirs may be kept by a cache, and none under a teacher's key may be named as a referrer. */
@Internal
public final class ClassServlet extends PageServlet {
    private static final long serialVersionUID = 1L;

    public ClassServlet(Site site, Classes classes, DiagnosisViews diagnoses) {
        super(site);
        ClassAccess access = new ClassAccess(classes);

        OpenForm open = new OpenForm(site, classes, access);
        routes.get("/class", open::form);
        routes.form("/class", open::open);
        routes.form("/t/{key}/again", open::again);

        TeacherRoutes teacher = new TeacherRoutes(site, access);
        routes.get("/t/{key}", teacher::page);
        routes.get("/t/{key}/state.json", teacher::state);
        routes.get(
                "/t/{key}/answers.csv",
                request -> AnswerGrid.of(access.teacher(request)).csv());
        routes.form("/t/{key}/show", teacher.change(teacher::show));
        routes.form("/t/{key}/go", teacher.change(teacher::go));
        routes.form("/t/{key}/ask", teacher.change(teacher::ask));
        routes.form("/t/{key}/reveal", teacher.change((room, request) -> room.reveal()));
        routes.form("/t/{key}/joining", teacher.change(teacher::allowJoining));
        routes.form("/t/{key}/rename", teacher.change(teacher::rename));
        routes.form("/t/{key}/remove", teacher.change(teacher::remove));
        routes.form("/t/{key}/delete", teacher::delete);

        SharedStages stages = new SharedStages(site);
        Projector projector = new Projector(site, access, stages);
        routes.get("/p/{code}", projector::page);
        routes.form("/p/{code}/go", projector::go);

        JoinForm join = new JoinForm(site, access);
        Phone phone = new Phone(site, access, stages);
        routes.get("/j", join::askCode);
        routes.get("/j/{code}", phone::page);
        routes.get("/j/{code}/state.json", phone::state);
        routes.get(
                "/j/{code}/qr.svg",
                request -> Invitation.qrCode(request, access.visitor(request).room()));
        routes.form("/j/{code}", join::join);
        routes.form("/j/{code}/leave", join::leave);
        routes.form("/j/{code}/vote", phone::vote);

        addHomework(site, access, diagnoses);
    }

    private void addHomework(Site site, ClassAccess access, DiagnosisViews diagnoses) {
        HandInForm handIn = new HandInForm(site, access, diagnoses);
        routes.get("/class/hand-in", handIn::choose);
        routes.get("/j/{code}/hand-in", handIn::show);
        routes.paste("/j/{code}/hand-in", handIn::submit);
        HomeworkPages homework = new HomeworkPages(site, access);
        routes.get("/t/{key}/homework", homework::overview);
        routes.get("/t/{key}/homework.csv", homework::csv);
        routes.get("/t/{key}/homework/{number}", homework::source);
        routes.form("/t/{key}/homework/show", homework::showMistake);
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
            throw Permalinks.errorOf(e);
        }
    }

    @Override
    protected Reply finish(PageRequest request, Reply reply) {
        Reply unkept = reply.withOnly("Cache-Control", "private, no-store");
        return request.path().startsWith("/t/") ? unkept.withHeader("Referrer-Policy", "no-referrer") : unkept;
    }
}
