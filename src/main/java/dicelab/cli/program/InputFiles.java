package dicelab.cli.program;

import dicelab.diagnosis.Verdict;
import dicelab.puzzle.Input;
import dicelab.text.Message;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds the files that a program opens for its input, by trying it. A name in the source proves nothing, since it may
 * stand behind {@code #ifndef ONLINE_JUDGE}; and a name that is put together at run time shows only in an error.
 */
final class InputFiles {
    private static final int MOST_TRIED = 6;

    /** The words of Python, Node, java.io and java.nio. */
    private static final Pattern NOT_FOUND = Pattern.compile("(?m)\\[(?:Errno|WinError) (?:2|3|22)\\] [^:\n]*: '(.+)'"
            + "|ENOENT: [^,\n]*, \\w+ '(.+)'|FileNotFoundException: (.+) \\(|NoSuchFileException: (.+?)\\r?$");

    private static final String OPENING = "open|fstream|File|Paths?\\b|createReadStream";
    private static final Pattern FILE_NAME = Pattern.compile("[^%\n]*(\\.[A-Za-z]{1,5}|stdin|input\\w*)");

    private final SourceFile source;
    private final Workspace workspace;
    private final List<String> command;
    private final Input input;
    private final Duration limit;
    private final List<Message> notices = new ArrayList<>();

    InputFiles(SourceFile source, Workspace workspace, Build build, Input input, Duration limit) {
        this.source = source;
        this.workspace = workspace;
        this.command = build.command();
        this.input = input;
        this.limit = limit;
    }

    /** Has the workspace supply them, and returns what the student should be told. */
    List<Message> supply() throws IOException, InterruptedException {
        if (!source.hasCode(OPENING + "|\\bfs\\b")) {
            return notices;
        }
        ProcessRun run = run(true);
        for (int tried = 0; tried < MOST_TRIED && !isRight(run); tried++) {
            Optional<String> missing = missingIn(run.errors()).filter(workspace::supply);
            if (missing.isEmpty()) {
                break;
            }
            tell("supplied", missing.get());
            run = run(true);
        }
        if (!isRight(run)) {
            Optional<String> missing = missingIn(run.errors());
            if (missing.isPresent()) {
                tell(isAbsolute(missing.get()) ? "absolute" : "not-supplied", missing.get());
            } else if (notices.isEmpty()) {
                tryNamesInTheSource(run);
            }
        }
        return notices;
    }

    /** C says nothing of a file that it cannot open, and an absolute path may well exist on the student's machine. */
    private void tryNamesInTheSource(ProcessRun without) throws IOException, InterruptedException {
        List<String> names = source.literals().stream()
                .filter(InputFiles::mayNameInput)
                .map(SourceFile.Literal::value)
                .distinct()
                .limit(MOST_TRIED)
                .toList();
        for (String name : names) {
            if (workspace.supply(name)) {
                ProcessRun with = run(true);
                if (!with.isLike(without) && with.isLike(run(false))) {
                    tell("supplied", name);
                    return;
                }
                workspace.withdraw(name);
            }
        }
        Optional<String> absolute =
                names.stream().filter(InputFiles::isAbsolute).findFirst();
        if (absolute.isPresent() && without.isLike(run(false))) {
            tell("absolute", absolute.get());
        }
    }

    private static boolean mayNameInput(SourceFile.Literal literal) {
        String name = literal.value();
        return !name.startsWith("/dev/")
                && !literal.before().matches("\\s*#\\s*include.*")
                && !(isAbsolute(name) && literal.before().matches(".*\\+\\s*"))
                && (FILE_NAME.matcher(name).matches() || literal.before().matches(".*(" + OPENING + ")[\\w ]*\\(\\s*"));
    }

    /** The file that an error says is not there. */
    static Optional<String> missingIn(String errors) {
        return NOT_FOUND
                .matcher(errors)
                .results()
                .findFirst()
                .map(found -> Stream.of(2, 3, 4)
                        .map(found::group)
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElseGet(() -> SourceFile.unescape(found.group(1))));
    }

    /** On any system, since the program may have been written on another. */
    static boolean isAbsolute(String name) {
        return name.matches("(?s)([A-Za-z]:|[/\\\\]|~/).*");
    }

    private void tell(String key, String path) {
        String name = workspace.asTheStudents(path);
        String lastPart = name.replaceFirst("(?s).*[/\\\\]", "");
        Optional<Integer> line = source.literals().stream()
                .filter(literal -> literal.value().endsWith(lastPart))
                .min(Comparator.comparing(literal -> !literal.value().equals(name)))
                .map(SourceFile.Literal::line);
        Message place = line.map(number -> Message.of("cli.program.file.line", number.toString()))
                .orElse(Message.of("cli.program.file.somewhere"));
        notices.add(Message.of("cli.program.file." + key, name.replaceAll("\\p{Cntrl}", "?"), place));
    }

    private boolean isRight(ProcessRun run) {
        return run.on(input).verdict() == Verdict.CORRECT;
    }

    private ProcessRun run(boolean withStandardInput) throws IOException, InterruptedException {
        workspace.give(withStandardInput ? input.inputBytes() : new byte[0], input.inputBytes());
        return workspace.run(command, limit);
    }
}
