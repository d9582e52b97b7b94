package dicelab.diagnosis;

import dicelab.text.Message;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;

/** What wrong verdicts have in common, such as a yes for a no. An output of verdicts is a few lines, so all are read. */
final class WrongVerdicts {
    private WrongVerdicts() {}

    /** Empty if they have nothing in common, or some line is missing or too many. */
    static Optional<Message> title(List<Comparison> outputs) {
        if (outputs.stream().anyMatch(output -> output.surplus() != 0)) {
            return Optional.empty();
        }
        List<Comparison.Line> wrong = outputs.stream()
                .flatMap(output -> output.excerpt().stream())
                .filter(Comparison.Line::differs)
                .toList();
        Optional<String> given = only(wrong, line -> Objects.toString(line.given()));
        Optional<String> expected = only(wrong, line -> Objects.toString(line.expected()));
        if (given.isPresent() && expected.isPresent()) {
            return Optional.of(message("swapped", given.get(), expected.get()));
        }
        return given.map(token -> message("given", token)).or(() -> expected.map(token -> message("withheld", token)));
    }

    private static Optional<String> only(List<Comparison.Line> lines, Function<Comparison.Line, String> token) {
        List<String> tokens = lines.stream().map(token).distinct().toList();
        return tokens.size() == 1 ? Optional.of(tokens.get(0)) : Optional.empty();
    }

    private static Message message(String key, Object... arguments) {
        return Message.of("diagnosis.failure.title.verdict." + key, arguments);
    }
}
