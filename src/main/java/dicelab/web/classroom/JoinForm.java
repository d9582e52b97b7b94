package dicelab.web.classroom;

import dicelab.classroom.ClassLimits;
import dicelab.classroom.ClassRefusal;
import dicelab.classroom.Classroom;
import dicelab.classroom.Seat;
import dicelab.store.StoredClass;
import dicelab.text.Message;
import dicelab.web.classroom.ClassAccess.Visitor;
import dicelab.web.http.Reply;
import dicelab.web.site.FormError;
import dicelab.web.site.Page;
import dicelab.web.site.PageRequest;
import dicelab.web.site.Site;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Getting into a class: its code, and then a nickname, or the seat code of a pupil who has joined on another device. */
record JoinForm(Site site, ClassAccess access) {

    record CodePage(
            String typed,
            List<StoredClass> joined,
            @Nullable FormError error) implements Page {
        @Override
        public String template() {
            return "classroom/code";
        }

        @Override
        public Message title() {
            return Message.of("classroom.join.title");
        }
    }

    record NamePage(
            StoredClass state,
            String action,
            String typed,
            int longest,
            String kept,
            @Nullable FormError error) implements Page {
        @Override
        public String template() {
            return "classroom/join";
        }

        @Override
        public Message title() {
            return Message.of("classroom.join.to", state.title());
        }
    }

    Reply askCode(PageRequest request) {
        String typed = request.query().text("code").orElse("");
        FormError error = null;
        try {
            if (!typed.isBlank()) {
                return request.redirect(
                        pupilPage(request, access.visitor(request, typed).room()));
            }
        } catch (ClassRefusal refusal) {
            error = FormError.of(ClassServlet.errorOf(refusal));
        }
        List<StoredClass> joined =
                access.seats(request).stream().map(seat -> seat.room().state()).toList();
        return site.render(request, new CodePage(typed, joined, error));
    }

    Reply askName(PageRequest request, Classroom room, @Nullable FormError error) {
        String typed = request.form().text("name").orElse("");
        String action = pupilPage(request, room)
                + HandInForm.wanted(request).map(id -> "?diagnosis=" + id).orElse("");
        return site.render(
                request,
                new NamePage(room.state(), action, typed, ClassLimits.NAME, TeacherPage.day(room.expires()), error));
    }

    /** A browser that has a seat keeps it, and so cannot vote twice by joining again. */
    Reply join(PageRequest request) {
        Visitor visitor = access.visitor(request);
        Classroom room = visitor.room();
        String next = HandInForm.wanted(request)
                .map(id -> request.urls().classes().handIn(room.state().code(), id))
                .orElse(pupilPage(request, room));
        Optional<String> seatCode = request.form().text("seat");
        try {
            Seat seat = seatCode.isPresent()
                    ? room.seat(seatCode.get())
                            .orElseThrow(() -> new ClassRefusal(ClassRefusal.Reason.FORBIDDEN, "seat-code"))
                    : visitor.seat()
                            .orElseGet(
                                    () -> room.join(request.form().text("name").orElse("")));
            return ClassAccess.withSeat(request, seat, request.redirect(next));
        } catch (ClassRefusal refusal) {
            return askName(request, room, FormError.of(ClassServlet.errorOf(refusal)));
        }
    }

    /** For a shared computer. The pupil stays in the class. */
    Reply leave(PageRequest request) {
        Classroom room = access.visitor(request).room();
        return ClassAccess.withoutSeat(request, room, request.redirect(pupilPage(request, room)));
    }

    private static String pupilPage(PageRequest request, Classroom room) {
        return request.urls().classes().pupil(room.state().code());
    }
}
