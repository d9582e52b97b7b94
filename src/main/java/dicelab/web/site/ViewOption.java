package dicelab.web.site;

import dicelab.Internal;
import dicelab.diagnosis.MistakeNotes;
import dicelab.puzzle.Feature;
import dicelab.puzzle.Listing;
import dicelab.puzzle.Puzzle;
import dicelab.text.Message;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Something that can be chosen about how a step is shown, named in a URL by its {@link #field}. A constant here is all
 * that it takes to have it checked, and carried by every link,
 * form, fragment, QR code and embed. {@code Choosers} gives it a menu, and {@code Scene} decides what it changes.
 */
@Internal
@SuppressWarnings("ImmutableEnumChecker") // The functions hold no state.
public enum ViewOption {
    /** The solution that stands beside the picture. */
    CODE(
            false,
            puzzle -> puzzle.offers(Feature.CODE)
                    ? Listing.of(puzzle).stream()
                            .map(listing -> new Value(listing.id(), listing.name()))
                            .toList()
                    : List.of()),

    /** What a projector holds back until the teacher asks for it. */
    SHOW(true, puzzle -> worded("show", "numbers", "totals")),
    /** The mistakes of a program that runs beside the right one. */
    MISTAKE(
            true,
            puzzle -> puzzle.offers(Feature.MISTAKES)
                    ? MistakeNotes.all(puzzle).stream()
                            .map(notes -> new Value(notes.mistake().id(), notes.title()))
                            .toList()
                    : List.of());

    /** One value that an option can take. Its id needs no quoting in a URL. */
    public record Value(String id, Message name) {}

    private final boolean takesSeveral;
    private final Function<Puzzle, List<Value>> values;

    ViewOption(boolean takesSeveral, Function<Puzzle, List<Value>> values) {
        this.takesSeveral = takesSeveral;
        this.values = values;
    }

    public String field() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Whether its values may be combined, with commas between them. */
    public boolean takesSeveral() {
        return takesSeveral;
    }

    /** Empty where the puzzle does not offer it. */
    public List<Value> valuesFor(Puzzle puzzle) {
        return values.apply(puzzle);
    }

    private static List<Value> worded(String field, String... ids) {
        return Stream.of(ids)
                .map(id -> new Value(id, Message.of("result.option." + field + "." + id)))
                .toList();
    }
}
