package dicelab.diagnosis;

import dicelab.Internal;
import dicelab.puzzle.Input;
import dicelab.puzzle.Mistake;
import dicelab.puzzle.Model;
import dicelab.puzzle.Puzzle;
import dicelab.text.Message;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** What there is to teach about one mistake: its texts, and an example that is found rather than written. */
public record MistakeNotes(Puzzle puzzle, Mistake mistake) {
    private static final Map<Mistake, MistakeExample> EXAMPLES = new ConcurrentHashMap<>();

    /** For each mistake in a puzzle's catalogue. */
    @Internal
    public static List<MistakeNotes> all(Puzzle puzzle) {
        return puzzle.catalogue().mistakes().stream()
                .map(mistake -> new MistakeNotes(puzzle, mistake))
                .toList();
    }

    @Internal
    public static Optional<MistakeNotes> find(Puzzle puzzle, String id) {
        return all(puzzle).stream()
                .filter(notes -> notes.mistake.id().equals(id))
                .findFirst();
    }

    public Message title() {
        return text("title");
    }

    public Message what() {
        return text("what");
    }

    /** Why it is tempting. */
    public Message why() {
        return text("why");
    }

    /** One sentence on what to look for in the code. */
    public Message look() {
        return text("look");
    }

    public Message mend() {
        return text("mend");
    }

    /** A few lines of Python with the mistake. */
    public Message wrongCode() {
        return text("wrong-code");
    }

    /** The same lines, mended. */
    public Message rightCode() {
        return text("right-code");
    }

    /** A program with just this mistake, in the form that its {@link #example} shows. */
    public Model model() {
        return found().model();
    }

    /** A small input on which the {@link #model} goes wrong as no other mistake would. It is looked for only once. */
    public Input example() {
        return found().input();
    }

    private MistakeExample found() {
        return EXAMPLES.computeIfAbsent(mistake, key -> MistakeExample.of(puzzle, mistake));
    }

    /** The puzzle's own, or else the one that it shares. */
    Message text(String part) {
        String key = ".mistakes." + mistake.id() + "." + part;
        Message own = Message.of(puzzle.id() + key);
        return own.exists()
                ? own
                : puzzle.catalogue()
                        .sharedTexts()
                        .map(folder -> Message.of(folder + key))
                        .orElse(own);
    }
}
