package dicelab.cli;

import dicelab.puzzle.Feature;
import dicelab.puzzle.Puzzle;
import dicelab.puzzle.Puzzles;
import dicelab.text.Message;
import java.util.List;
import java.util.Set;

/** A command's help. It names the puzzles that the command takes, and their sizes in their own words. */
final class Help {
    private static final Set<String> MAKING_INPUTS = Set.of("generate", "test", "pack");
    private static final String OR = "cli.main.or";

    private Help() {}

    /** The arguments are the puzzles, their number, the first and the last, and for generate their sizes and limits. */
    static Message of(String command, Puzzles puzzles) {
        List<String> ids = puzzles.all().stream()
                .filter(puzzle -> !MAKING_INPUTS.contains(command) || puzzle.offers(Feature.GENERATOR))
                .map(Puzzle::id)
                .toList();
        List<String> examples = ids.isEmpty() ? List.of("PUZZLE") : ids;
        List<Message> limits = ids.stream()
                .map(id -> Message.of(id + ".terms.most-steps"))
                .filter(Message::exists)
                .toList();
        return Message.of(
                "cli." + command + ".help",
                ids.isEmpty() ? Message.of("cli.test.nothing") : joined(OR, ids),
                ids.size(),
                examples.get(0),
                examples.get(examples.size() - 1),
                sizes(puzzles),
                limits.isEmpty() ? "" : Message.of("cli.generate.limits", joined("cli.generate.or", limits)));
    }

    /** A line for each puzzle, which says what {@code --steps} counts in it. */
    private static Object sizes(Puzzles puzzles) {
        Object lines = "";
        for (Puzzle puzzle : puzzles.all()) {
            if (puzzle.offers(Feature.GENERATOR)) {
                lines = Message.of("cli.generate.line", lines, "%-10s".formatted(puzzle.id()), size(puzzle));
            }
        }
        return lines;
    }

    private static Message size(Puzzle puzzle) {
        if (puzzle.generator().hasFixedSize()) {
            return Message.of("cli.generate.no-size");
        }
        Message term = Message.of(puzzle.id() + ".terms.steps");
        return Message.of("cli.generate.size", term.exists() ? term : Message.of("cli.generate.any-steps"));
    }

    private static Object joined(String key, List<?> items) {
        int last = items.size() - 1;
        return last == 0 ? items : Message.of(key, items.subList(0, last), items.get(last));
    }
}
