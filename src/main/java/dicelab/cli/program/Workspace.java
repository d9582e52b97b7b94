package dicelab.cli.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import dicelab.diagnosis.Execution.Ending;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The scratch folder in which a copy of a source file is compiled and run. */
final class Workspace {
    private static final Duration TOOL_LIMIT = Duration.ofMinutes(3);
    private static final int COMPILER_LINES = 30;
    private static final int LEAST_DEPTH = 4;
    private static final int MOST_DEPTH = 40;

    private final Platform platform;
    private final Processes processes;
    private final Path root;
    private final Path folder;
    private final Map<String, Path> inputFiles = new LinkedHashMap<>();
    private final Map<String, String> studentNames = new HashMap<>();

    /** It lies deep enough that every {@code ..} in the source stays under the root. */
    Workspace(Path root, SourceFile source, Processes processes, Platform platform) throws IOException {
        this.platform = platform;
        this.processes = processes;
        this.root = root;
        int ups = source.literals().stream()
                .mapToInt(literal -> literal.value().split("\\.\\.", -1).length - 1)
                .sum();
        folder = Files.createDirectories(root.resolve("w/".repeat(Math.min(LEAST_DEPTH + ups, MOST_DEPTH))));
        // Else Node would take the kind of module from whatever package.json lies above the temporary folder.
        Files.writeString(root.resolve("package.json"), "{}");
        give(new byte[0], new byte[0]);
    }

    Platform platform() {
        return platform;
    }

    Path file(String name) {
        return folder.resolve(name);
    }

    /** Writes the copy in UTF-8 under a plain name, which it returns. Windows has no {@code /dev/stdin}. */
    String copy(SourceFile source, String name) throws IOException {
        String text = platform.windows()
                ? source.text().replaceAll("([\"'`])/dev/stdin\\1", "$1" + JvmHost.INPUT + "$1")
                : source.text();
        Files.write(file(name), text.getBytes(UTF_8));
        studentNames.put(name, source.name());
        return name;
    }

    String require(SourceFile source, String... tools) throws CannotRun {
        return platform.find(tools)
                .findFirst()
                .orElseThrow(() -> source.language().noTool(platform));
    }

    ProcessRun tool(List<String> command) throws IOException, InterruptedException {
        return run(command, TOOL_LIMIT);
    }

    void compile(List<String> command) throws IOException, InterruptedException {
        ProcessRun run = tool(command);
        if (run.ending() == Ending.TIMED_OUT) {
            throw new CannotRun("compiler-stuck", command.get(0), TOOL_LIMIT.toMinutes());
        }
        if (!run.succeeded()) {
            String words = asTheStudents(run.output() + run.errors())
                    .lines()
                    .filter(line -> !line.contains("(node:internal") && !line.contains("at node:internal"))
                    .limit(COMPILER_LINES)
                    .map(line -> line.replaceAll("[\\p{Cntrl}&&[^\t]]", "?"))
                    .collect(Collectors.joining("\n"));
            throw new CannotRun("compile-error", List.copyOf(studentNames.values()), words.stripTrailing());
        }
    }

    /** Sets what the next runs find on standard input, and in each supplied file. */
    void give(byte[] standardInput, byte[] files) throws IOException {
        Files.write(file(JvmHost.INPUT), standardInput);
        for (Path file : inputFiles.values()) {
            Files.write(file, files);
        }
    }

    /** Makes a file that will hold each input, unless it exists or any part of its path leaves the scratch folder. */
    boolean supply(String name) {
        String inside = name.startsWith(root.toString())
                ? name.substring(root.toString().length() + 1)
                : name;
        if (InputFiles.isAbsolute(inside)) {
            return false;
        }
        try {
            Path path = inside.equals(name) ? folder : root;
            for (String part : inside.split(File.separatorChar == '/' ? "/" : "[/\\\\]", -1)) {
                path = FileNames.resolve(Files.createDirectories(path).toRealPath(), part)
                        .normalize();
                if (!path.startsWith(root) || Files.isSymbolicLink(path)) {
                    return false;
                }
            }
            inputFiles.put(name, Files.createFile(path));
            return true;
        } catch (IOException | IllegalArgumentException e) {
            return false;
        }
    }

    boolean suppliesFiles() {
        return !inputFiles.isEmpty();
    }

    void withdraw(String name) throws IOException {
        Files.deleteIfExists(inputFiles.remove(name));
    }

    ProcessRun run(List<String> command, Duration limit) throws IOException, InterruptedException {
        return run(command, Map.of(), limit);
    }

    ProcessRun run(List<String> command, Map<String, String> environment, Duration limit)
            throws IOException, InterruptedException {
        ProcessBuilder process = process(command);
        process.environment().putAll(environment);
        return processes.run(process.redirectInput(file(JvmHost.INPUT).toFile()), limit);
    }

    ProcessBuilder process(List<String> command) {
        ProcessBuilder process = new ProcessBuilder(command).directory(folder.toFile());
        if (platform.asciiNames()) {
            process.environment().put("LC_ALL", "C.UTF-8");
        }
        return process;
    }

    /** A tool's words with the student's own name for the file, and paths as seen from it. */
    String asTheStudents(String words) {
        String text = words.replace("file://" + folder + "/", "").replace(folder + File.separator, "");
        for (Path above = folder; above != null && above.startsWith(root); above = above.getParent()) {
            text = text.replace(
                    above.toString(),
                    above.equals(folder) ? "." : folder.relativize(above).toString());
        }
        for (Map.Entry<String, String> name : studentNames.entrySet()) {
            text = text.replaceAll(
                    "(?<![\\w.-])" + Pattern.quote(name.getKey()) + "\\b", Matcher.quoteReplacement(name.getValue()));
        }
        return text;
    }
}
