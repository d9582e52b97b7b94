package dicelab.web.diagnosis;

import dicelab.puzzle.Feature;
import dicelab.puzzle.Input;
import dicelab.puzzle.Puzzle;
import dicelab.text.Message;
import dicelab.web.site.FormError;
import dicelab.web.site.Page;
import dicelab.web.site.PageRequest;
import dicelab.web.site.PuzzleLinks;
import dicelab.web.site.RefilledText;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The ways to a diagnosis: the kit, the jar, and a few inputs with a box each.
 *
 * @param server this server's address, for the jar to send its runs to
 * @param refused the number of the box at fault, or 0
 */
record CheckupPage(
        Puzzle puzzle,
        String server,
        List<Task> tasks,
        @Nullable FormError error,
        int refused) implements Page {
    private static final int ROOM_IN_A_BOX = 42_000;

    /** Room for a long line to wrap on a phone. */
    private static final int FEWEST_ROWS = 9;

    /** One input and its box. It has {@code rows} enough to show it whole, so that no one copies a part of it. */
    record Task(int number, String input, long rows, RefilledText output) {}

    static CheckupPage of(PageRequest request, Puzzle puzzle, @Nullable FormError error, int refused) {
        List<Task> tasks = new ArrayList<>();
        for (Input input : puzzle.catalogue().checkup()) {
            int number = tasks.size() + 1;
            String text = input.inputText();
            RefilledText output = RefilledText.of(request.form().bytes("output" + number), ROOM_IN_A_BOX);
            tasks.add(new Task(number, text, Math.max(FEWEST_ROWS, text.lines().count()), output));
        }
        return new CheckupPage(puzzle, request.shareable(request.urls().base()), tasks, error, refused);
    }

    public boolean offersKit() {
        return puzzle.offers(Feature.GENERATOR);
    }

    public boolean offersJar() {
        return offersKit() && RunningJar.isOffered();
    }

    @Override
    public String template() {
        return "diagnosis/checkup";
    }

    @Override
    public String returnedForm() {
        return "checkup-form";
    }

    @Override
    public Message title() {
        return Message.of("diagnosis.checkup.title", PuzzleLinks.nameOf(puzzle));
    }
}
