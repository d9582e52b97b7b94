package dicelab.web.classroom;

import dicelab.classroom.Classroom;
import dicelab.classroom.Homework;
import dicelab.diagnosis.MistakeNotes;
import dicelab.puzzle.Slip;
import dicelab.store.ClassReader;
import dicelab.store.StoredClass.HandIn;
import dicelab.store.StoredClass.Pupil;
import dicelab.store.StoredClass.Shown;
import dicelab.text.Message;
import dicelab.web.http.HttpError;
import dicelab.web.http.Reply;
import dicelab.web.site.Page;
import dicelab.web.site.PageRequest;
import dicelab.web.site.Site;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** The homework as the teacher sees it. */
record HomeworkPages(Site site, ClassAccess access) {

    /** The whole class's. {@code home} is the teacher's own page. */
    record Overview(String room, String home, long handedIn, List<Row> rows, List<Pupil> missing, List<Common> mistakes)
            implements Page {
        /** One pupil's attempts at one puzzle, latest first. */
        record Row(String name, HandInView latest, List<HandInView> earlier) {}

        /** {@code showable} unless another release named it. */
        record Common(Homework.Tally tally, Message puzzle, Message title, boolean showable) {}

        public long joined() {
            return handedIn + missing.size();
        }

        @Override
        public String template() {
            return "classroom/homework";
        }

        @Override
        public Message title() {
            return Message.of("classroom.homework.title");
        }
    }

    /** One hand-in, with its source. */
    record SourcePage(String home, String name, HandInView handIn, List<String> lines) implements Page {
        @Override
        public String template() {
            return "classroom/source";
        }

        @Override
        public Message title() {
            return Message.of("classroom.homework.source");
        }
    }

    Reply overview(PageRequest request) {
        Classroom room = access.teacher(request);
        Homework homework = room.read(Homework::of);
        List<Overview.Row> rows = new ArrayList<>();
        for (Homework.Effort effort : homework.efforts()) {
            List<HandInView> attempts = new ArrayList<>();
            effort.attempts().forEach(each -> attempts.add(HandInView.of(each, site, request.urls())));
            Collections.reverse(attempts);
            rows.add(new Overview.Row(effort.pupil().name(), attempts.get(0), attempts.subList(1, attempts.size())));
        }
        List<Overview.Common> mistakes = homework.mistakes().stream()
                .map(tally -> new Overview.Common(
                        tally,
                        HandInView.puzzleName(tally.puzzle()),
                        HandInView.mistakeTitle(site, tally.puzzle(), tally.mistake()),
                        HandInView.notes(site, tally.puzzle(), tally.mistake()).isPresent()))
                .toList();
        return site.render(
                request,
                new Overview(
                        room.state().title(), home(request), homework.handedIn(), rows, homework.missing(), mistakes));
    }

    Reply source(PageRequest request) {
        Classroom room = access.teacher(request);
        Optional<SourcePage> page = room.read(rows -> rows.handIns().stream()
                .filter(each -> String.valueOf(each.number()).equals(request.variable("number")))
                .findFirst()
                .map(handIn -> sourcePage(request, rows, handIn)));
        return site.render(request, page.orElseThrow(HttpError::noPage));
    }

    /** In the order in which they came. */
    Reply csv(PageRequest request) {
        Homework homework = access.teacher(request).read(Homework::of);
        return Spreadsheet.of(
                "homework.csv",
                "name,puzzle,verdict,mistakes,diagnosis,attempt,time",
                homework.efforts().stream()
                        .flatMap(effort -> IntStream.range(0, effort.attempts().size())
                                .mapToObj(
                                        i -> Map.entry(effort.attempts().get(i).number(), csvRow(effort, i))))
                        .sorted(Comparator.comparing(Map.Entry::getKey))
                        .map(Map.Entry::getValue));
    }

    /** The class sees the catalogue's own example, where the mistake first goes wrong, and nothing of any pupil's. */
    Reply showMistake(PageRequest request) {
        Classroom room = access.teacher(request);
        MistakeNotes notes = HandInView.notes(
                        site,
                        request.form().text("puzzle").orElse(""),
                        request.form().text("mistake").orElse(""))
                .orElseThrow(HttpError::noPage);
        Slip slip = notes.model().slip(notes.example());
        room.show(new Shown(
                room.state().shown().item(),
                notes.title().in(request.language()),
                site.permalinks().save(request, notes.example()),
                slip.start(),
                slip.step(),
                "mistake=" + notes.mistake().id(),
                null));
        Reply projector =
                request.redirect(request.urls().classes().projector(room.state().code()));
        return ClassAccess.withPass(request, room, request.variable("key"), projector);
    }

    private SourcePage sourcePage(PageRequest request, ClassReader rows, HandIn handIn) {
        return new SourcePage(
                home(request),
                rows.pupil(handIn.pupil()).map(Pupil::name).orElse(""),
                HandInView.of(handIn, site, request.urls()),
                rows.source(handIn.number()).orElse("").lines().toList());
    }

    private static List<Object> csvRow(Homework.Effort effort, int index) {
        HandIn handIn = effort.attempts().get(index);
        return List.of(
                effort.pupil().name(),
                handIn.work().puzzle(),
                handIn.work().verdict(),
                String.join(" ", handIn.work().mistakes()),
                handIn.work().diagnosis(),
                index + 1,
                handIn.time().truncatedTo(ChronoUnit.SECONDS));
    }

    private static String home(PageRequest request) {
        return request.urls().classes().teacher(request.variable("key"));
    }
}
