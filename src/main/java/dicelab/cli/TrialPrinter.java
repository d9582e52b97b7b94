package dicelab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dicelab.diagnosis.Diagnosis;
import dicelab.diagnosis.Execution;
import dicelab.diagnosis.Trial;
import dicelab.text.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Tells how a trial went: what failed, the input, both outputs and the diagnosis. */
record TrialPrinter(Terminal terminal, double timeoutSeconds) {
    /** An input of up to this many lines is printed whole. */
    private static final int INPUT_LINES = 40;

    private static final int FIRST_LINES = 14;
    private static final int LAST_LINES = 6;
    private static final int LINE_LENGTH = 200;

    /** The exit statuses of the signals that end faulty programs, and of Windows' equivalents. */
    private static final Map<Integer, String> CAUSES = Map.of(
            134, "abort", 136, "division", 137, "killed", 139, "memory", 0xC0000005, "memory", 0xC00000FD, "memory");

    void print(Trial trial) throws IOException {
        Execution failure = trial.failure();
        if (failure == null) {
            Duration slowest = trial.finished().stream()
                    .map(Execution::time)
                    .max(Duration::compareTo)
                    .orElseThrow();
            terminal.say(Message.of("cli.test.correct", trial.runs(), slowest.toMillis() / 1000.0));
            return;
        }
        terminal.say(headline(failure));
        if (CAUSES.containsKey(failure.status())) {
            terminal.say(Message.of("cli.test.cause." + CAUSES.get(failure.status())));
        }
        if (ignoresInput(trial)) {
            terminal.say(Message.of("cli.test.ignores-input", trial.finished().size()));
        }
        printInput(failure, trial.runs());
        block(
                Message.of("cli.test.expected"),
                excerpt(new String(failure.input().outputBytes(), UTF_8)));
        block(Message.of("cli.test.printed"), excerpt(failure.output()));
        if (!failure.errors().isBlank()) {
            block(Message.of("cli.test.errors"), excerpt(failure.errors()));
        }
        Diagnosis diagnosis = trial.diagnosis();
        if (diagnosis != null) {
            Terminal.print(terminal.out(), "\n");
            DiagnosisPrinter.print(diagnosis, terminal);
        }
    }

    private Message headline(Execution failure) {
        return switch (failure.ending()) {
            case FINISHED -> Message.of("cli.test.wrong");
            case CRASHED -> Message.of("cli.test.crash", Integer.toString(failure.status()));
            case TIMED_OUT -> Message.of("cli.test.timeout", timeoutSeconds);
            case ENDLESS_OUTPUT -> Message.of("cli.test.endless-output", Program.MAX_OUTPUT_MIB);
            case ENDLESS_ERRORS -> Message.of("cli.test.endless-errors", Program.MAX_ERRORS_MIB);
        };
    }

    /** Judged only once there is a diagnosis, for which the program was run on inputs with quite different answers. */
    private static boolean ignoresInput(Trial trial) {
        List<Execution> finished = trial.finished();
        return trial.diagnosis() != null
                && finished.size() == trial.runs()
                && finished.stream().map(Execution::output).distinct().count() == 1;
    }

    /** An input is printed whole, to be copied, or else saved to a file. */
    private void printInput(Execution failure, int runs) throws IOException {
        String input = new String(failure.input().inputBytes(), UTF_8);
        Message title = Message.of("cli.test.input", runs);
        if (input.lines().count() <= INPUT_LINES) {
            block(title, input);
            return;
        }
        block(title, excerpt(input));
        try {
            Path file = Files.writeString(Files.createTempFile("dicelab-", ".in"), input);
            terminal.say(Message.of("cli.test.saved", file.toString()));
        } catch (IOException e) {
            terminal.say(Message.of("cli.test.not-saved"));
        }
    }

    private void block(Message title, String lines) throws IOException {
        String body = lines.isEmpty() ? Message.of("cli.test.nothing").in(terminal.language()) + "\n" : lines;
        Terminal.print(terminal.out(), "\n" + title.in(terminal.language()) + "\n" + body);
    }

    /** The start and the end, without the control characters that would garble a terminal. */
    private static String excerpt(String text) {
        List<String> lines = new ArrayList<>(text.stripTrailing().lines().toList());
        if (lines.size() > FIRST_LINES + LAST_LINES + 1) {
            lines.subList(FIRST_LINES, lines.size() - LAST_LINES).clear();
            lines.add(FIRST_LINES, "…");
        }
        StringBuilder excerpt = new StringBuilder();
        for (String line : lines) {
            line.codePoints()
                    .limit(LINE_LENGTH)
                    .map(c -> Character.isISOControl(c) && c != '\t' ? '?' : c)
                    .forEach(excerpt::appendCodePoint);
            excerpt.append(line.codePointCount(0, line.length()) > LINE_LENGTH ? "…\n" : "\n");
        }
        return excerpt.toString();
    }
}
