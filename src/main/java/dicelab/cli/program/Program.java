package dicelab.cli.program;

import dicelab.Internal;
import dicelab.diagnosis.Runner;
import dicelab.diagnosis.StudentFile;
import dicelab.puzzle.Input;
import dicelab.text.Message;
import java.io.IOException;
import java.time.Duration;
import java.util.List;

/** A user's program, ready to be run on any input. Closing it leaves no process and no file behind. */
@Internal
public abstract class Program implements Runner, AutoCloseable {
    /** Five hundred times the longest right output. */
    public static final int MAX_OUTPUT_MIB = 1;

    /** A judge ignores standard error, so a right program may log a great deal there. */
    public static final int MAX_ERRORS_MIB = 256;

    final Platform platform;
    final Processes processes;
    final Scratch scratch;

    Program(Platform platform) throws IOException {
        this.platform = platform;
        processes = new Processes(platform);
        scratch = new Scratch(processes::close);
    }

    /** Started as it is, in the user's own folder. */
    public static Program ofCommand(List<String> command, Platform platform) throws IOException {
        return new CommandProgram(command, platform);
    }

    /** Compiles a copy of the file, and tries it on the sample to see whether it reads its input from a file. */
    public static Program ofFile(String file, Input sample, Duration limit, Platform platform)
            throws IOException, InterruptedException {
        SourceProgram program = new SourceProgram(SourceFile.read(file), platform);
        try {
            program.prepare(sample, limit);
            return program;
        } catch (IOException | InterruptedException | RuntimeException e) {
            program.close();
            throw e;
        }
    }

    /** Whether the name ends as a source file's does. */
    public static boolean isSource(String name) {
        return SourceLanguage.of(name).isPresent();
    }

    public abstract StudentFile file();

    /** Whether it was given its input in a file. */
    public boolean readsFile() {
        return false;
    }

    /** What the user should know of how it was run, now that the runs are over. */
    public List<Message> notices() throws IOException, InterruptedException {
        return processes.notice().stream().toList();
    }

    @Override
    public void close() {
        processes.close();
        scratch.close();
    }
}
