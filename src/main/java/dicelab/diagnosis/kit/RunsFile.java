package dicelab.diagnosis.kit;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dicelab.Internal;
import dicelab.diagnosis.Execution;
import dicelab.diagnosis.Execution.Ending;
import dicelab.diagnosis.ProgramRuns;
import dicelab.diagnosis.StudentFile;
import dicelab.input.Decoder;
import dicelab.input.Numbers;
import dicelab.input.Refusal;
import dicelab.puzzle.Input;
import dicelab.puzzle.Puzzle;
import dicelab.text.Message;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A {@code dicelab-runs.txt}, as a kit or the terminal writes it: {@link CheckedLines} of JSON, one for the program and
 * then one for each run. Kits stay on students' machines, so version 1 must always be read. See docs/kit.md.
 *
 * @param readsFile whether the program took its input from a file, which a judge would not have supplied
 */
@Internal
public record RunsFile(Puzzle puzzle, ProgramRuns runs, boolean readsFile) {
    public static final int MOST_MEBIBYTES = 8;
    public static final int MOST_RUNS = 2_000;

    private static final int MOST_SOURCE_LINES = 500;
    private static final int LONGEST_SOURCE_LINE = 500;
    private static final int KEPT_OF_ENDLESS_OUTPUT = 8_000;

    private static final ObjectMapper JSON = JsonMapper.builder()
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .enable(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
            .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
            .build();

    private record ProgramLine(String puzzle, String file, Map<Integer, @Nullable String> lines, boolean readsFile) {}

    private record RunLine(String input, Ending ending, int status, int millis, String output, String errors) {}

    /** Of the program's source it holds only the lines that a trace names. It may be past this class's limits. */
    public byte[] bytes() {
        List<String> lines = new ArrayList<>();
        lines.add(json(new ProgramLine(puzzle.id(), runs.file().name(), namedLines(), readsFile)));
        for (Execution run : runs.all()) {
            lines.add(json(new RunLine(
                    run.input().inputText(),
                    run.ending(),
                    run.status(),
                    Math.toIntExact(run.time().toMillis()),
                    run.ending() == Ending.ENDLESS_OUTPUT ? start(run.output(), KEPT_OF_ENDLESS_OUTPUT) : run.output(),
                    run.errors())));
        }
        return CheckedLines.write(lines);
    }

    /** Reads a file in any encoding and with any line ends, in linear time. */
    public static RunsFile read(Puzzle puzzle, byte[] bytes) throws Refusal {
        if (bytes.length > MOST_MEBIBYTES << 20) {
            throw Refusal.of("diagnosis.runs.too-large", MOST_MEBIBYTES);
        }
        CheckedLines lines = new CheckedLines(Decoder.text(bytes));
        ProgramLine program = parse(lines, lines.next().orElseThrow(() -> lines.refusal("no-runs")), ProgramLine.class);
        if (!program.puzzle().equals(puzzle.id())) {
            throw lines.refusal("other-puzzle", name(program.puzzle()), name(puzzle.id()));
        }
        StudentFile file = studentFile(lines, program);
        List<Execution> runs = new ArrayList<>();
        for (Optional<String> line = lines.next(); line.isPresent(); line = lines.next()) {
            if (runs.size() == MOST_RUNS) {
                throw lines.refusal("too-many", MOST_RUNS);
            }
            runs.add(execution(puzzle, lines, parse(lines, line.get(), RunLine.class)));
        }
        if (runs.isEmpty()) {
            throw lines.refusal("no-runs");
        }
        return new RunsFile(puzzle, ProgramRuns.of(runs).withFile(file), program.readsFile());
    }

    private static StudentFile studentFile(CheckedLines lines, ProgramLine program) throws Refusal {
        Map<Integer, String> source = new TreeMap<>();
        for (Map.Entry<Integer, @Nullable String> line : program.lines().entrySet()) {
            String text = line.getValue();
            if (text == null || line.getKey() < 1 || source.size() == MOST_SOURCE_LINES) {
                throw lines.refusal("malformed");
            }
            source.put(line.getKey(), start(text, LONGEST_SOURCE_LINE));
        }
        return new StudentFile(start(program.file(), LONGEST_SOURCE_LINE), source);
    }

    private static Execution execution(Puzzle puzzle, CheckedLines lines, RunLine run) throws Refusal {
        Input input;
        try {
            input = Numbers.readCanonical(run.input().getBytes(UTF_8), puzzle.format());
        } catch (Refusal notCanonical) {
            throw lines.refusal("input");
        }
        if (!input.pastJudgeLimits().isEmpty()) {
            throw lines.refusal("input");
        }
        if (run.millis() < 0 || (run.ending() == Ending.FINISHED && run.status() != 0)) {
            throw lines.refusal("malformed");
        }
        return new Execution(
                input, run.ending(), run.status(), run.output(), run.errors(), Duration.ofMillis(run.millis()));
    }

    /** Python writes {@code "NAME", line 7}, and the others {@code NAME:7}. */
    private Map<Integer, @Nullable String> namedLines() {
        StudentFile file = runs.file();
        Pattern place = Pattern.compile(Pattern.quote(file.name()) + "(?:\", line |:)([0-9]{1,6})");
        Map<Integer, @Nullable String> named = new TreeMap<>();
        runs.all().stream()
                .flatMap(run -> place.matcher(run.errors()).results())
                .map(found -> Integer.valueOf(found.group(1)))
                .filter(file.lines()::containsKey)
                .distinct()
                .limit(MOST_SOURCE_LINES)
                .forEach(number -> named.put(number, file.lines().get(number)));
        return named;
    }

    private static <T> T parse(CheckedLines lines, String json, Class<T> type) throws Refusal {
        try {
            return Optional.ofNullable(JSON.readValue(json, type)).orElseThrow(() -> lines.refusal("malformed"));
        } catch (JsonProcessingException e) {
            throw lines.refusal("malformed");
        }
    }

    private static String json(Record line) {
        try {
            return JSON.writeValueAsString(line);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Object name(String puzzle) {
        Message name = Message.of(puzzle + ".page.name");
        return puzzle.matches("[a-z-]{1,40}") && name.exists() ? name : start(puzzle, 40);
    }

    private static String start(String text, int length) {
        return text.substring(0, Math.min(length, text.length()));
    }
}
