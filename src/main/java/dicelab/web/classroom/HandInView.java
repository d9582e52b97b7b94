package dicelab.web.classroom;

import dicelab.store.StoredClass.HandIn;
import dicelab.store.StoredClass.Work;
import dicelab.text.Message;
import dicelab.web.site.Urls;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;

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

    static HandInView of(HandIn handIn, Urls urls) {
        Work work = handIn.work();
        return new HandInView(
                handIn.number(),
                TIME.format(handIn.time().atZone(ZoneId.systemDefault())),
                puzzleName(work.puzzle()),
                work.verdict(),
                work.mistakes().stream()
                        .map(mistake -> mistakeTitle(work.puzzle(), mistake))
                        .toList(),
                urls.diagnosis(work.diagnosis()).page(),
                handIn.hasSource());
    }

    static Message puzzleName(String puzzle) {
        return orId(Message.of(puzzle + ".page.name"), puzzle);
    }

    static Message mistakeTitle(String puzzle, String mistake) {
        return orId(Message.of(puzzle + ".mistakes." + mistake + ".title"), mistake);
    }

    /** Another release may have stored an id that this one does not know. */
    private static Message orId(Message name, String id) {
        return name.exists() ? name : Message.of("classroom.homework.text", id);
    }
}
