package dicelab.web.classroom;

import dicelab.diagnosis.MistakeNotes;
import dicelab.store.StoredClass.HandIn;
import dicelab.store.StoredClass.Work;
import dicelab.text.Message;
import dicelab.web.site.SetItem;
import dicelab.web.site.Site;
import dicelab.web.site.Urls;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** One hand-in in words. Its time is the server's. */
record HandInView(
        long number,
        String time,
        Message puzzle,
        String verdict,
        List<Message> mistakes,
        String diagnosis,
        boolean hasSource) {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm", Locale.ROOT);

    static HandInView of(HandIn handIn, Site site, Urls urls) {
        Work work = handIn.work();
        return new HandInView(
                handIn.number(),
                TIME.format(handIn.time().atZone(ZoneId.systemDefault())),
                puzzleName(work.puzzle()),
                work.verdict(),
                work.mistakes().stream()
                        .map(mistake -> mistakeTitle(site, work.puzzle(), mistake))
                        .toList(),
                urls.diagnosis(work.diagnosis()).page(),
                handIn.hasSource());
    }

    static Message puzzleName(String puzzle) {
        Message name = Message.of(puzzle + ".page.name");
        return name.exists() ? name : bareId(puzzle);
    }

    static Message mistakeTitle(Site site, String puzzle, String mistake) {
        return notes(site, puzzle, mistake).map(MistakeNotes::title).orElse(bareId(mistake));
    }

    static Optional<MistakeNotes> notes(Site site, String puzzle, String mistake) {
        return site.sets().item("/" + puzzle + "/mistakes/" + mistake) instanceof SetItem.KnownMistake known
                ? Optional.of(known.notes())
                : Optional.empty();
    }

    /** Another release may have stored an id that this one does not know. */
    private static Message bareId(String id) {
        return Message.of("classroom.homework.text", id);
    }
}
