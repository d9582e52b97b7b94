package dicelab.web.classroom;

import dicelab.classroom.Classroom;
import dicelab.store.StoredClass;
import dicelab.text.Message;
import dicelab.web.http.Reply;
import dicelab.web.site.Page;
import dicelab.web.site.PageRequest;
import dicelab.web.site.ResultStep;
import dicelab.web.site.Site;

/** The page that the room sees. Neither it nor its address holds the key, or any name: a cookie lets it drive the class. */
record Projector(Site site, ClassAccess access, SharedStages stages) {

    record ProjectorPage(
            StoredClass state,
            String here,
            Invitation invitation,
            ClassState.Attendance attendance,
            Stage stage,
            Controls.Buttons buttons)
            implements Page {

        @Override
        public String template() {
            return "classroom/projector";
        }

        @Override
        public Message title() {
            return Message.of("classroom.projector.title", state.title());
        }

        @Override
        public Layout layout() {
            return Layout.BARE;
        }

        @Override
        public String refresh() {
            return here;
        }
    }

    Reply page(PageRequest request) {
        Classroom room = access.projector(request);
        ClassState.awaitActivity(request, room);
        return site.render(
                request,
                new ProjectorPage(
                        room.state(),
                        here(request, room),
                        Invitation.of(request, room),
                        ClassState.Attendance.of(room),
                        stage(request, room),
                        new Controls(site, room).buttons(request.language())));
    }

    Reply go(PageRequest request) {
        Classroom room = access.projector(request);
        new Controls(site, room).go(request.form().text("to").orElse(""));
        return request.redirect(here(request, room));
    }

    private Stage stage(PageRequest request, Classroom room) {
        ResultStep at = Showing.step(site, room.state().shown()).orElse(null);
        Integer question = room.state().question();
        return at != null && question != null && room.state().revealed()
                ? Stage.revealed(room, question, at, request.language())
                : stages.of(request, room, at);
    }

    private static String here(PageRequest request, Classroom room) {
        return request.urls().classes().projector(room.state().code());
    }
}
