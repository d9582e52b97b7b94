package dicelab.web.classroom;

import dicelab.classroom.ClassRefusal;
import dicelab.classroom.ClassRefusal.Reason;
import dicelab.classroom.Classroom;
import dicelab.puzzle.Solution;
import dicelab.store.StoredClass;
import dicelab.store.StoredClass.Shown;
import dicelab.store.StoredSet;
import dicelab.text.Language;
import dicelab.text.Message;
import dicelab.web.http.HttpError;
import dicelab.web.site.ResultStep;
import dicelab.web.site.SetItem;
import dicelab.web.site.Site;
import dicelab.web.site.Urls;
import dicelab.web.site.ViewOption;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Drives a class, from the projector and from the teacher's page alike. */
record Controls(Site site, Classroom room) {
    private static final String TOTALS = "totals";
    private static final String START = "start-";
    private static final List<String> MOVES = List.of(
            "next", "previous", "first", "last", "next-item", "previous-item", "ask", "reveal", TOTALS, START + "NAME");

    /** Which buttons would do something. {@code place} is empty unless a result is on show. */
    record Buttons(
            boolean previous,
            boolean next,
            boolean ask,
            boolean reveal,
            boolean again,
            int item,
            int items,
            String place,
            @Nullable Starts starts) {}

    /** For a puzzle that has starts, while no question is on show. */
    record Starts(List<String> names, String current, boolean totalsShown) {
        static Optional<Starts> of(ResultStep at) {
            List<String> names =
                    at.solution().starts().stream().map(Solution.Start::name).toList();
            boolean totals = at.choices().get(ViewOption.SHOW).contains(TOTALS);
            return Optional.ofNullable(at.shownStart()).map(start -> new Starts(names, start.name(), totals));
        }
    }

    Buttons buttons(Language language) {
        StoredClass state = room.state();
        Optional<ResultStep> at = at();
        int item = state.shown().item();
        int items = items().size();
        return new Buttons(
                state.question() != null || state.shown().step() > 0 || item > 1,
                at.filter(step -> !step.isLast()).isPresent() || item < items,
                at.filter(Showing::canAsk).isPresent(),
                state.isAsking(),
                state.question() != null,
                item,
                items,
                at.map(step -> Message.of("classroom.stage.place", step.step(), step.lastStep())
                                .in(language))
                        .orElse(""),
                at.filter(step -> state.question() == null).flatMap(Starts::of).orElse(null));
    }

    /** A move that leads nowhere does nothing. So that a clicker can run a lesson, Next reveals an open question. */
    void go(String move) {
        StoredClass state = room.state();
        int step = state.shown().step();
        int last = at().map(ResultStep::lastStep).orElse(0);
        int item = state.shown().item();
        switch (move) {
            case "next" -> {
                if (state.isAsking()) {
                    room.reveal();
                } else if (step < last) {
                    toStep(step + 1);
                } else {
                    toItem(item + 1L);
                }
            }
            case "previous" -> {
                if (state.question() != null) {
                    toStep(step);
                } else if (step > 0) {
                    toStep(step - 1);
                } else {
                    toItem(item - 1L);
                }
            }
            case "first" -> toStep(0);
            case "last" -> toStep(last);
            case "next-item" -> toItem(item + 1L);
            case "previous-item" -> toItem(item - 1L);
            case "ask" -> ask();
            case "reveal" -> room.reveal();
            case TOTALS ->
                at().map(at -> at.with(at.choices().toggled(ViewOption.SHOW, TOTALS)))
                        .ifPresent(this::show);
            default -> show(at().flatMap(at -> from(at, move)).orElseThrow(() -> HttpError.badParameter("to", MOVES)));
        }
    }

    void ask() {
        if (at().filter(Showing::canAsk).isEmpty()) {
            throw new ClassRefusal(Reason.CONFLICT, "nothing-to-ask");
        }
        room.ask();
    }

    /** The class keeps its place in the set, and the caption as long as the result stays the same. */
    void show(ResultStep at) {
        Shown before = room.state().shown();
        room.show(Showing.of(at, before.item(), at.id().equals(before.result()) ? before.caption() : ""));
    }

    /** A link of this server, whole or from its path on, to anything that a set can hold. */
    void show(String link, Urls urls) {
        String path = link.strip().replaceFirst("^([a-z]+://)?[^/]*", "");
        SetItem item = site
                .sets()
                .itemsAt(
                        path.startsWith(urls.base() + "/")
                                ? path.substring(urls.base().length())
                                : path)
                .stream()
                .findFirst()
                .orElseThrow(() -> new ClassRefusal(Reason.INVALID, "link"));
        room.show(Showing.of(item, room.state().shown().item(), ""));
    }

    void toItem(long number) {
        set().filter(set -> number >= 1 && number <= set.items().size())
                .ifPresent(set -> room.show(Showing.item(site, set, (int) number)));
    }

    List<StoredSet.Item> items() {
        return set().map(StoredSet::items).orElse(List.of());
    }

    /** A class goes on without a set that an operator has removed. */
    private Optional<StoredSet> set() {
        return Optional.ofNullable(room.state().set())
                .flatMap(id -> HttpError.ifFound(() -> site.sets().load(id)));
    }

    private static Optional<ResultStep> from(ResultStep at, String move) {
        return at.solution().starts().stream()
                .filter(start -> move.equals(START + start.name()))
                .findFirst()
                .map(start -> at.at(start, at.step()));
    }

    private void toStep(int step) {
        room.show(room.state().shown().at(step));
    }

    private Optional<ResultStep> at() {
        return Showing.step(site, room.state().shown());
    }
}
