package dicelab.cli;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dicelab.cli.program.CannotRun;
import dicelab.cli.program.Platform;
import dicelab.cli.program.Program;
import dicelab.diagnosis.ProgramDiagnosis;
import dicelab.diagnosis.ProgramRuns;
import dicelab.diagnosis.Trial;
import dicelab.diagnosis.Verdict;
import dicelab.diagnosis.kit.RunsFile;
import dicelab.puzzle.Puzzle;
import dicelab.text.Message;
import java.io.File;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Runs a user's solution on many inputs, and says how, when and where it fails. */
@Command(name = "test")
final class TestCommand implements Subcommand {
    private static final double SHORTEST_SECONDS = 0.001;
    private static final double LONGEST_SECONDS = 86_400;
    private static final int SAMPLE_STEPS = 20;

    @Parameters(index = "0", paramLabel = "PUZZLE")
    String puzzleId = "";

    @Parameters(index = "1..*", arity = "1..*", paramLabel = "FILE | -- COMMAND")
    List<String> words = new ArrayList<>();

    @Option(names = "--json")
    boolean json;

    @Option(names = "--seed", paramLabel = "N")
    long seed = 1;

    @Option(names = "--timeout", paramLabel = "SECONDS")
    double seconds = 5;

    @Option(names = "--server", paramLabel = "URL")
    @Nullable
    String serverUrl;

    @Spec
    CommandSpec spec = CommandSpec.create();

    @Override
    public int run(Terminal terminal) throws IOException, Failure {
        Puzzle puzzle = terminal.puzzleWithGenerator(puzzleId);
        RunsUpload upload = serverUrl == null ? null : RunsUpload.to(serverUrl, terminal.language());
        try {
            RunsFile runs = record(puzzle, timeout(), terminal);
            ProgramDiagnosis diagnosis = ProgramDiagnosis.of(puzzle, runs.runs());
            if (!json) {
                new ProgramPrinter(terminal, diagnosis).printTrial(seconds);
            }
            String link = upload == null ? null : send(upload, runs, terminal);
            if (json) {
                Terminal.print(terminal.out(), json(diagnosis, link) + "\n");
            } else if (link != null) {
                terminal.say(Message.of("cli.test.link", link));
            }
            return diagnosis.verdict() == Verdict.CORRECT ? Exit.OK : Exit.WRONG;
        } catch (CannotRun e) {
            throw new Failure(Exit.BAD_INPUT, e.reason());
        } catch (InterruptedException e) {
            throw new Failure(Exit.FAILED, Message.of("cli.test.interrupted"));
        }
    }

    private Duration timeout() throws Failure {
        if (seconds >= SHORTEST_SECONDS && seconds <= LONGEST_SECONDS) {
            return Duration.ofMillis(Math.round(seconds * 1000));
        }
        throw new Failure(Exit.BAD_INPUT, Message.of("cli.test.bad-timeout", SHORTEST_SECONDS, LONGEST_SECONDS));
    }

    private RunsFile record(Puzzle puzzle, Duration timeout, Terminal terminal)
            throws IOException, InterruptedException, Failure {
        try (Progress progress = new Progress(terminal);
                Program program = program(puzzle, timeout, progress, terminal.platform())) {
            ProgramRuns runs = Trial.record(puzzle, seed, timeout, progress.watch(program));
            progress.wipe();
            for (Message notice : program.notices()) {
                terminal.warn(notice);
            }
            return new RunsFile(puzzle, runs.withFile(program.file()), program.readsFile());
        }
    }

    /** A command needs no dashes before it, unless it could be taken for a source file. */
    private Program program(Puzzle puzzle, Duration timeout, Progress progress, Platform platform)
            throws IOException, InterruptedException, Failure {
        String first = words.get(0);
        boolean dashes =
                spec.root().commandLine().getParseResult().originalArgs().contains("--");
        File file = new File(first);
        if (dashes || !(Program.isSource(first) || (file.isFile() && !file.canExecute()))) {
            return Program.ofCommand(words, platform);
        }
        if (words.size() > 1) {
            throw new Failure(Exit.BAD_INPUT, Message.of("cli.test.one-file"));
        }
        progress.compiling();
        return Program.ofFile(first, puzzle.generator().generate(1, SAMPLE_STEPS), timeout, platform);
    }

    /** The diagnosis stands whether or not the server takes the runs, and so does the exit status. */
    private @Nullable String send(RunsUpload upload, RunsFile runs, Terminal terminal)
            throws IOException, InterruptedException {
        try {
            return upload.send(new FolderNames(words).leaveOutOf(runs));
        } catch (Failure failure) {
            terminal.warn(failure.message());
            return null;
        }
    }

    private String json(ProgramDiagnosis diagnosis, @Nullable String link) throws IOException {
        String report = diagnosis.report().withCounterexample().json();
        return serverUrl == null
                ? report
                : new ObjectMapper()
                        .readValue(report, ObjectNode.class)
                        .put("link", link)
                        .toString();
    }
}
