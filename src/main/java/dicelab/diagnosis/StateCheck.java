package dicelab.diagnosis;

import static java.nio.charset.StandardCharsets.UTF_8;

import dicelab.Internal;
import dicelab.diagnosis.output.ConsoleText;
import dicelab.puzzle.DbgLines;
import dicelab.puzzle.DbgReader;
import dicelab.puzzle.Feature;
import dicelab.puzzle.Puzzle;
import dicelab.puzzle.Slip;
import dicelab.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a program's {@code dbg} lines show on one run, or else the offer of such a line.
 *
 * @param finding null if no run has any
 * @param snippets empty once there are lines that can be read
 * @param totals right values to compare with by eye, in a puzzle that has some
 */
@Internal
public record StateCheck(
        Execution run,
        DbgReader.@Nullable Finding finding,
        List<DbgReader.Snippet> snippets,
        @Nullable Message totals) {
    private static final int MOST_RUNS_FOLLOWED = 10;

    /** Longer standard error may have lost its middle, and the lines after the gap would seem wrong. */
    private static final int LONGEST_WHOLE_ERRORS = 7_000;

    /** The step of the first wrong state, if there is one. */
    public Optional<Integer> firstWrongStep() {
        return Optional.ofNullable(finding).map(DbgReader.Finding::slip).map(Slip::step);
    }

    /** Empty if there is nothing to read, and nothing that such lines would help to find. */
    static Optional<StateCheck> of(Diagnosis outputs, List<Execution> runs, List<ProgramFailure> failures) {
        Puzzle puzzle = outputs.puzzle();
        Optional<DbgReader> reader =
                puzzle.offers(Feature.MISTAKES) ? puzzle.catalogue().dbgReader() : Optional.empty();
        return reader.flatMap(each -> read(each, runs, failures).or(() -> offer(each, outputs)));
    }

    /** If the first failure has lines they decide, so that the step is one of the input that is shown first. */
    private static Optional<StateCheck> read(DbgReader reader, List<Execution> runs, List<ProgramFailure> failures) {
        Optional<StateCheck> leading = failures.stream().findFirst().flatMap(first -> read(reader, first.run()));
        if (leading.isPresent()) {
            return leading;
        }
        List<StateCheck> others = Stream.concat(failures.stream().map(ProgramFailure::run), runs.stream())
                .flatMap(run -> read(reader, run).stream())
                .limit(MOST_RUNS_FOLLOWED)
                .toList();
        return others.stream()
                .filter(each -> each.firstWrongStep().isPresent())
                .findFirst()
                .or(() -> others.stream().findFirst());
    }

    private static Optional<StateCheck> read(DbgReader reader, Execution run) {
        String lines = ConsoleText.dbgLinesIn(run.output());
        if (lines.isEmpty() && run.errors().getBytes(UTF_8).length <= LONGEST_WHOLE_ERRORS) {
            lines = ConsoleText.dbgLinesIn(run.errors());
        }
        if (lines.isEmpty()) {
            return Optional.empty();
        }
        Comparison comparison = new Comparison(run, null);
        DbgReader.Finding finding = reader.follow(run.input(), DbgLines.read(lines), comparison.isRight());
        return Optional.of(new StateCheck(
                run,
                finding,
                finding.readable() ? List.of() : reader.snippets(),
                comparison.isRight() ? null : reader.totals(run.input()).orElse(null)));
    }

    private static Optional<StateCheck> offer(DbgReader reader, Diagnosis outputs) {
        return outputs.firstWrong()
                .filter(wrong -> outputs.hasWrongToken(wrong) && !outputs.isConfirmed())
                .map(wrong -> new StateCheck(
                        wrong.run(),
                        null,
                        reader.snippets(),
                        reader.totals(wrong.input()).orElse(null)));
    }
}
