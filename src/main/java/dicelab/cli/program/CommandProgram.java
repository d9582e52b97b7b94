package dicelab.cli.program;

import dicelab.diagnosis.Execution;
import dicelab.diagnosis.StudentFile;
import dicelab.diagnosis.Verdict;
import dicelab.puzzle.Input;
import dicelab.text.Message;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A command of the user's own. Nothing is mended for it, but what the command itself gets wrong is pointed out. */
final class CommandProgram extends Program {
    /** The launcher's own sentence is translated, but the exception's name is not. */
    private static final Pattern NO_CLASS = Pattern.compile(
            "\\A(?:Picked up .*\\R)*(?:Error|오류): .*\\R.*(ClassNotFoundException|NoClassDefFoundError)");

    private final List<String> command;
    private final Map<String, Message> advice = new LinkedHashMap<>();

    CommandProgram(List<String> words, Platform platform) throws IOException {
        super(platform);
        command = new ArrayList<>(words);
        command.set(0, platform.command(words.get(0)));
    }

    /** Standard input is a file, as on a judge, where some programs ask for its size. */
    @Override
    public Execution run(Input input, Duration limit, Stage stage) throws IOException, InterruptedException {
        Path file = Files.write(scratch.root().resolve("input"), input.inputBytes());
        Execution run = processes
                .run(new ProcessBuilder(command).redirectInput(file.toFile()), limit)
                .on(input);
        if (platform.isStoreStub(command.get(0), run.status())) {
            throw new CannotRun("start.store-stub", new File(command.get(0)).getName());
        }
        if (run.verdict() != Verdict.CORRECT) {
            advise(run.errors());
        }
        return run;
    }

    private void advise(String errors) {
        if (!errors.contains("can't open file")) {
            InputFiles.missingIn(errors).ifPresent(name -> advise("missing-file", name));
        }
        if (NO_CLASS.matcher(errors).find()) {
            advise("no-class", "");
        }
        if (errors.contains("StackOverflowError") && command.stream().noneMatch("-Xss512m"::equals)) {
            advise("stack", "");
        }
    }

    private void advise(String key, String argument) {
        advice.putIfAbsent(key, Message.of("cli.program.advice." + key, argument));
    }

    /** The source file that the command names, if it names one. */
    @Override
    public StudentFile file() {
        try {
            SourceFile source = SourceFile.read(
                    command.stream().filter(Program::isSource).findFirst().orElse(""));
            return StudentFile.of(source.name(), source.text());
        } catch (CannotRun e) {
            return StudentFile.UNKNOWN;
        }
    }

    @Override
    public List<Message> notices() throws IOException, InterruptedException {
        return Stream.concat(advice.values().stream(), super.notices().stream()).toList();
    }
}
