package dicelab.web.classroom;

import dicelab.classroom.ClassLimits;
import dicelab.classroom.Classroom;
import dicelab.store.StoredClass;
import dicelab.store.StoredSet;
import dicelab.text.Language;
import dicelab.text.Message;
import dicelab.web.site.FormError;
import dicelab.web.site.Page;
import dicelab.web.site.PageRequest;
import dicelab.web.site.PuzzleLinks;
import dicelab.web.site.Site;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The teacher's own page, which is not for the projector.
 *
 * @param here its path, and {@code link} its whole URL: both hold the key
 * @param shown what the class sees, in a few words
 * @param items the captions of the class's set
 * @param pasted a link that was refused
 */
record TeacherPage(
        StoredClass state,
        String here,
        String link,
        Invitation invitation,
        ClassState.Attendance attendance,
        Controls.Buttons buttons,
        Message shown,
        List<String> items,
        List<AnswerGrid.Column> columns,
        List<AnswerGrid.Row> rows,
        int questions,
        int longestName,
        String expires,
        String pasted,
        @Nullable FormError error)
        implements Page {

    static TeacherPage of(PageRequest request, Site site, Classroom room, @Nullable FormError error) {
        String here = request.urls().classes().teacher(request.variable("key"));
        Controls controls = new Controls(site, room);
        AnswerGrid grid = AnswerGrid.of(room);
        String slide = room.state().shown().page();
        Message shown = Showing.step(site, room.state().shown())
                .map(at -> Message.of(
                        "classroom.teacher.result",
                        PuzzleLinks.nameOf(at.puzzle()),
                        at.solution().summary()))
                .orElseGet(() -> slide == null
                        ? Message.of("classroom.teacher.nothing")
                        : site.sets().name(slide));
        return new TeacherPage(
                room.state(),
                here,
                request.shareable(here),
                Invitation.of(request, room),
                ClassState.Attendance.of(room),
                controls.buttons(request.language()),
                shown,
                controls.items().stream()
                        .map(item -> caption(site, item, request.language()))
                        .toList(),
                grid.columns(),
                grid.rows(),
                grid.questions().size(),
                ClassLimits.NAME,
                day(room.expires()),
                request.form().text("link").orElse(""),
                error);
    }

    private static String caption(Site site, StoredSet.Item item, Language language) {
        return item.caption().isEmpty() ? site.sets().name(item.path()).in(language) : item.caption();
    }

    static String day(Instant time) {
        return LocalDate.ofInstant(time, ZoneId.systemDefault()).toString();
    }

    @Override
    public String template() {
        return "classroom/teacher";
    }

    @Override
    public Message title() {
        return Message.of("classroom.teacher.title", state.title());
    }
}
