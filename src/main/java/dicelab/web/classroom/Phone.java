package dicelab.web.classroom;

import dicelab.classroom.ClassRefusal;
import dicelab.classroom.Classroom;
import dicelab.classroom.Seat;
import dicelab.puzzle.Question;
import dicelab.store.StoredClass;
import dicelab.store.StoredClass.Vote;
import dicelab.text.Language;
import dicelab.text.Message;
import dicelab.web.classroom.ClassAccess.Visitor;
import dicelab.web.http.Fields;
import dicelab.web.http.HttpError;
import dicelab.web.http.Reply;
import dicelab.web.site.FormError;
import dicelab.web.site.Page;
import dicelab.web.site.PageRequest;
import dicelab.web.site.ResultStep;
import dicelab.web.site.Site;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A pupil's page, which follows the projector and takes their vote. It shows nothing of any other pupil. */
record Phone(Site site, ClassAccess access, SharedStages stages) {

    /**
     * The links for looking around, each null where it would lead nowhere.
     *
     * @param away whether the pupil has left the class's step
     */
    record Around(
            boolean away,
            @Nullable String previous,
            @Nullable String next,
            String result) {}

    /**
     * The page itself.
     *
     * @param here {@code home}, with the step that the pupil is looking at if it is not the class's
     * @param guess the pupil's choice for each part of an open question, empty where they have made none
     */
    record PhonePage(
            StoredClass state,
            String name,
            String seatCode,
            String home,
            String here,
            Stage stage,
            @Nullable Around around,
            List<String> guess,
            @Nullable FormError error)
            implements Page {

        /** The last word of the key that tells how far the vote has got. */
        public String progress() {
            return guess.stream().allMatch(String::isEmpty) ? "none" : guess.contains("") ? "some" : "all";
        }

        @Override
        public String template() {
            return "classroom/phone";
        }

        @Override
        public Message title() {
            return Message.of("classroom.phone.title", state.title());
        }

        @Override
        public String refresh() {
            return here;
        }
    }

    Reply page(PageRequest request) {
        Visitor visitor = access.visitor(request);
        Seat seat = visitor.seat().orElse(null);
        if (seat == null) {
            return new JoinForm(site, access).askName(request, visitor.room(), null);
        }
        ClassState.awaitVersion(request, visitor.room());
        return render(request, seat, null);
    }

    Reply state(PageRequest request) {
        Classroom room = access.visitor(request).room();
        ClassState.awaitVersion(request, room);
        return ClassState.forPupils(room);
    }

    /** With {@code tap}, the form may hold a single part, so that a choice is never made and left unsent. */
    Reply vote(PageRequest request) {
        Seat seat = access.pupil(request);
        StoredClass state = seat.room().state();
        Fields form = request.form();
        long number = form.number("question")
                .orElseThrow(() -> HttpError.badParameter("question", Message.of("site.error.whole-number")));
        try {
            Seat.requireOpen(state, number);
            Question question = Showing.step(site, state.shown()).orElseThrow().question();
            seat.vote((int) number, question, choices(question, form));
            return request.redirect(request.urls().classes().pupil(state.code()));
        } catch (ClassRefusal refusal) {
            return render(request, access.pupil(request), FormError.of(ClassServlet.errorOf(refusal)));
        }
    }

    private static List<String> choices(Question question, Fields form) {
        boolean tapped = form.text("tap").isPresent()
                && question.parts().stream().anyMatch(part -> form.bytes(part.name()).length > 0);
        List<String> choices = new ArrayList<>();
        for (Question.Part part : question.parts()) {
            String value = form.text(part.name()).orElse("");
            List<String> offered =
                    part.choices().stream().map(Question.Choice::value).toList();
            if (!offered.contains(value) && !(tapped && value.isEmpty())) {
                throw HttpError.badParameter(part.name(), offered);
            }
            choices.add(value);
        }
        return choices;
    }

    private Reply render(PageRequest request, Seat seat, @Nullable FormError error) {
        Classroom room = seat.room();
        StoredClass state = room.state();
        Language language = request.language();
        String home = request.urls().classes().pupil(state.code());
        ResultStep at = Showing.step(site, state.shown()).orElse(null);
        Integer question = state.question();
        String here = home;
        Stage stage;
        Around around = null;
        List<String> guess = List.of();
        if (at == null) {
            stage = stages.of(request, room, null);
        } else if (question != null) {
            // A question calls back those who look around, and offers no way to the next step.
            Optional<Vote> vote =
                    room.read(rows -> rows.vote(question, seat.pupil().number()));
            stage = state.revealed() ? Stage.judged(vote, at, language) : stages.of(request, room, at);
            guess = vote.map(Vote::guess)
                    .orElse(Collections.nCopies(at.question().parts().size(), ""));
        } else {
            ResultStep seen = lookedAt(request.query(), at);
            stage = seen.step() == at.step() ? stages.of(request, room, at) : Stage.step(seen, language);
            here = looking(home, at, seen.step());
            around = new Around(
                    seen.step() != at.step(),
                    seen.step() == 0 ? null : looking(home, at, seen.step() - 1),
                    seen.isLast() ? null : looking(home, at, seen.step() + 1),
                    seen.urls(request).page());
        }
        String seatCode = seat.secret().replaceAll("(.{4})(?!$)", "$1-");
        return site.render(
                request, new PhonePage(state, seat.pupil().name(), seatCode, home, here, stage, around, guess, error));
    }

    /** A pupil's own step holds until the class goes on to another result. */
    private static ResultStep lookedAt(Fields query, ResultStep at) {
        long step = query.number("step").orElse(at.step());
        boolean same = query.text("of").equals(Optional.of(at.id()));
        return same && step <= at.lastStep() ? at.at((int) step) : at;
    }

    private static String looking(String home, ResultStep at, int step) {
        return step == at.step() ? home : home + "?of=" + at.id() + "&step=" + step;
    }
}
