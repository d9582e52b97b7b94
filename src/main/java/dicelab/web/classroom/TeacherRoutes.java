package dicelab.web.classroom;

import dicelab.classroom.ClassRefusal;
import dicelab.classroom.Classroom;
import dicelab.text.Message;
import dicelab.web.http.Fields;
import dicelab.web.http.HttpError;
import dicelab.web.http.Reply;
import dicelab.web.site.FormError;
import dicelab.web.site.PageRequest;
import dicelab.web.site.ResultStep;
import dicelab.web.site.Site;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** What the teacher's link can do during a lesson. */
record TeacherRoutes(Site site, ClassAccess access) {

    /** The pass goes with the page, so that the projector's link can be a plain one. */
    Reply page(PageRequest request) {
        Classroom room = access.teacher(request);
        ClassState.awaitActivity(request, room);
        Reply page = site.render(request, TeacherPage.of(request, site, room, null));
        return ClassAccess.withPass(request, room, request.variable("key"), page);
    }

    Reply state(PageRequest request) {
        Classroom room = access.teacher(request);
        ClassState.awaitActivity(request, room);
        return ClassState.forTeacher(room);
    }

    /** A route that changes the class and goes back to the teacher's page, which also shows a refusal. */
    Function<PageRequest, Reply> change(BiConsumer<Classroom, PageRequest> change) {
        return request -> {
            Classroom room = access.teacher(request);
            HttpError error;
            try {
                change.accept(room, request);
                return request.redirect(request.urls().classes().teacher(request.variable("key")));
            } catch (ClassRefusal refusal) {
                error = ClassServlet.errorOf(refusal);
            } catch (HttpError refused) {
                error = refused;
            }
            return site.render(request, TeacherPage.of(request, site, access.teacher(request), FormError.of(error)));
        };
    }

    void show(Classroom room, PageRequest request) {
        Fields form = request.form();
        Controls controls = new Controls(site, room);
        if (form.text("item").isPresent()) {
            controls.toItem(form.number("item").orElseThrow());
        } else if (form.text("link").isPresent()) {
            controls.show(form.text("link").orElseThrow(), request.urls());
        } else {
            String result = form.text("result")
                    .orElseThrow(() -> HttpError.badParameter("result", Message.of("classroom.teacher.an-id")));
            controls.show(ResultStep.of(result, form, site));
        }
    }

    void ask(Classroom room, PageRequest request) {
        new Controls(site, room).ask();
    }

    void go(Classroom room, PageRequest request) {
        new Controls(site, room).go(request.form().text("to").orElse(""));
    }

    void allowJoining(Classroom room, PageRequest request) {
        List<String> values = List.of("true", "false");
        String open = request.form()
                .text("open")
                .filter(values::contains)
                .orElseThrow(() -> HttpError.badParameter("open", values));
        room.allowJoining(Boolean.parseBoolean(open));
    }

    void rename(Classroom room, PageRequest request) {
        room.rename(pupil(request), request.form().text("name").orElse(""));
    }

    void remove(Classroom room, PageRequest request) {
        room.remove(pupil(request));
    }

    Reply delete(PageRequest request) {
        access.teacher(request).delete();
        return request.redirect(request.urls().classes().open() + "?deleted=1");
    }

    private static long pupil(PageRequest request) {
        return request.form()
                .number("pupil")
                .orElseThrow(() -> HttpError.badParameter("pupil", Message.of("site.error.whole-number")));
    }
}
