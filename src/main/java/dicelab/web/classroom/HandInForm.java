package dicelab.web.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;

import dicelab.classroom.ClassLimits;
import dicelab.classroom.ClassRefusal;
import dicelab.classroom.Seat;
import dicelab.store.Ids;
import dicelab.store.StoreException;
import dicelab.store.StoredClass.HandIn;
import dicelab.text.Message;
import dicelab.web.diagnosis.DiagnosisViews;
import dicelab.web.http.HttpError;
import dicelab.web.http.Reply;
import dicelab.web.site.FormError;
import dicelab.web.site.Page;
import dicelab.web.site.PageRequest;
import dicelab.web.site.Permalinks;
import dicelab.web.site.RefilledText;
import dicelab.web.site.Site;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A pupil hands in a diagnosis. Its own page is everyone's, so it only links here, where the pupil's cookies are read. */
record HandInForm(Site site, ClassAccess access, DiagnosisViews diagnoses) {
    private static final Pattern LINK = Pattern.compile("(?:\\S*/c/)?(\\w+)(?:[/?#]\\S*)?");

    /** Which class to hand in to: those that this browser has joined, or another by its code. */
    record ChoicePage(
            String diagnosis,
            List<Choice> choices,
            String typed,
            @Nullable FormError error) implements Page {
        record Choice(String title, String name, String form) {}

        @Override
        public String template() {
            return "classroom/hand-in-choice";
        }

        @Override
        public Message title() {
            return Message.of("classroom.homework.hand-in");
        }
    }

    /**
     * The form, over the pupil's earlier hand-ins, latest first.
     *
     * @param headline the diagnosis's, where the page's URL names it
     * @param done whether the latest was handed in just now
     */
    record FormPage(
            String room,
            String code,
            String name,
            String diagnosis,
            @Nullable Message headline,
            RefilledText source,
            List<HandInView> earlier,
            boolean done,
            @Nullable FormError error)
            implements Page {
        public Message limits() {
            return Message.of("classroom.homework.limits", ClassLimits.SOURCE, ClassLimits.HAND_INS_A_PUPIL);
        }

        @Override
        public String template() {
            return "classroom/hand-in";
        }

        @Override
        public Message title() {
            return Message.of("classroom.homework.hand-in");
        }
    }

    Reply choose(PageRequest request) {
        String diagnosis = idIn(request.query().text("diagnosis").orElse(""));
        String code = request.query().text("code").orElse("");
        FormError error = null;
        try {
            if (!code.isBlank()) {
                String found = access.visitor(request, code).room().state().code();
                return request.redirect(request.urls().classes().handIn(found, diagnosis));
            }
        } catch (ClassRefusal refusal) {
            error = FormError.of(ClassServlet.errorOf(refusal));
        }
        List<ChoicePage.Choice> choices = access.seats(request).stream()
                .map(seat -> new ChoicePage.Choice(
                        seat.room().state().title(),
                        seat.pupil().name(),
                        request.urls().classes().handIn(seat.room().state().code(), diagnosis)))
                .toList();
        return choices.size() == 1
                        && error == null
                        && request.query().text("other").isEmpty()
                ? request.redirect(choices.get(0).form())
                : site.render(request, new ChoicePage(diagnosis, choices, code, error));
    }

    /** Someone who has not joined does that first, and comes back. */
    Reply show(PageRequest request) {
        ClassAccess.Visitor visitor = access.visitor(request);
        Optional<String> diagnosis = wanted(request);
        if (visitor.seat().isEmpty()) {
            return new JoinForm(site, access).askName(request, visitor.room(), null);
        }
        Seat seat = visitor.seat().get();
        return page(
                request,
                seat,
                diagnosis.orElse(""),
                diagnosis.map(diagnoses::headline).orElse(null),
                earlier(request, seat),
                null);
    }

    Reply submit(PageRequest request) {
        Seat seat = access.pupil(request);
        String typed = request.form().text("diagnosis").orElse("");
        HttpError error;
        try {
            seat.handIn(diagnoses.work(idIn(typed)), new String(request.form().bytes("source"), UTF_8));
            return request.redirect(
                    request.urls().classes().handIn(seat.room().state().code()) + "?done");
        } catch (ClassRefusal refusal) {
            error = ClassServlet.errorOf(refusal);
        } catch (StoreException failure) {
            error = Permalinks.errorOf(failure);
        } catch (HttpError unknownOrBusy) {
            error = unknownOrBusy;
        }
        return page(request, seat, typed, null, List.of(), FormError.of(error));
    }

    private Reply page(
            PageRequest request,
            Seat seat,
            String diagnosis,
            @Nullable Message headline,
            List<HandInView> earlier,
            @Nullable FormError error) {
        return site.render(
                request,
                new FormPage(
                        seat.room().state().title(),
                        seat.room().state().code(),
                        seat.pupil().name(),
                        diagnosis,
                        headline,
                        RefilledText.of(request.form().bytes("source")),
                        earlier,
                        !earlier.isEmpty() && request.query().text("done").isPresent(),
                        error));
    }

    private List<HandInView> earlier(PageRequest request, Seat seat) {
        List<HandIn> own = new ArrayList<>(
                seat.room().read(rows -> rows.handIns(seat.pupil().number())));
        Collections.reverse(own);
        return own.stream()
                .map(each -> HandInView.of(each, site, request.urls()))
                .toList();
    }

    /** The diagnosis that the URL says is to be handed in. */
    static Optional<String> wanted(PageRequest request) {
        return request.query().text("diagnosis").map(HandInForm::idIn);
    }

    /** Takes a diagnosis's whole link too. */
    private static String idIn(String typed) {
        Matcher link = LINK.matcher(typed.strip());
        return Ids.normalize(link.matches() ? link.group(1) : "")
                .orElseThrow(() -> HttpError.badParameter("diagnosis", Message.of("classroom.homework.expected")));
    }
}
