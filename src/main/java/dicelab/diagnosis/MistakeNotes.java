package dicelab.diagnosis;

import dicelab.puzzle.Input;
import dicelab.puzzle.Mistake;
import dicelab.puzzle.Model;
import dicelab.puzzle.Puzzle;
import dicelab.puzzle.Solution;
import dicelab.text.Message;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** What there is to teach about one mistake: its texts, and an example that is found rather than written. */
public record MistakeNotes(Puzzle puzzle, Mistake mistake) {
    private static final Map<Mistake, Input> EXAMPLES = new ConcurrentHashMap<>();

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

    /** A program with just this mistake, in its first form. */
    public Model model() {
        return mistake.forms().get(0);
    }

    /** The first of the catalogue's small inputs that the {@link #model} gets wrong. It is looked for only once. */
    public Input example() {
        return EXAMPLES.computeIfAbsent(mistake, key -> {
            Model right = puzzle.catalogue().faultless();
            Model wrong = model();
            return puzzle.catalogue()
                    .smallInputs()
                    .filter(input -> !wrong.tokens(input).equals(right.tokens(input)))
                    .filter(input -> slipsOnBestStart(wrong, input))
                    .findFirst()
                    .orElseThrow(() -> new IllegalStateException("No small input shows " + mistake.id()));
        });
    }

    /** A result opens on its best start, so that is where an example must go wrong. */
    private static boolean slipsOnBestStart(Model wrong, Input input) {
        return input.solve().starts().stream()
                .filter(Solution.Start::best)
                .limit(1)
                .allMatch(best -> best.name().equals(wrong.slip(input).start()));
    }

    private Message text(String part) {
        return Message.of(puzzle.id() + ".mistakes." + mistake.id() + "." + part);
    }
}
