package dicelab.cli.program;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A C or C++ file. Such a program crashes without a word, so a second build with sanitizers is asked for the line. */
final class NativeBuild implements Build {
    private static final List<String> SANITIZERS =
            List.of("-g", "-O0", "-fsanitize=address,undefined", "-fno-sanitize-recover=bounds,null,return");

    /** Overflow and the like are reported too, but do not end a program. */
    private static final Pattern FAULT = Pattern.compile(
            "(?m)runtime error: (?:index|division by zero|execution reached|.*null pointer).*|AddressSanitizer: [\\w-]+");

    private static final Pattern PLACE = Pattern.compile("(?<![\\w-])main\\.c(?:pp)?:(\\d+)");
    private static final Pattern OFFSET = Pattern.compile("\\+0x\\p{XDigit}+\\)");
    private static final int FRAMES_COMPARED = 12;

    private final Workspace workspace;
    private final String compiler;
    private final String file;
    private final Map<List<String>, String> explained = new HashMap<>();
    private @Nullable Boolean sanitized;

    private NativeBuild(Workspace workspace, String compiler, String file) {
        this.workspace = workspace;
        this.compiler = compiler;
        this.file = file;
    }

    static Build of(SourceFile source, Workspace workspace) throws IOException, InterruptedException {
        boolean plainC = source.language() == SourceLanguage.C;
        NativeBuild build = new NativeBuild(
                workspace,
                plainC
                        ? workspace.require(source, "gcc", "clang", "cc")
                        : workspace.require(source, "g++", "clang++", "c++"),
                workspace.copy(source, plainC ? "main.c" : "main.cpp"));
        // Windows gives a program 1 MB of stack unless it is linked with more.
        List<String> options =
                workspace.platform().windows() ? List.of("-O2", "-Wl,--stack,268435456") : List.of("-O2");
        if (!workspace.platform().windows()
                || !workspace.tool(build.compile(options, "program.exe")).succeeded()) {
            workspace.compile(build.compile(List.of("-O2"), "program.exe"));
        }
        return build;
    }

    private List<String> compile(List<String> options, String output) {
        String standard = file.endsWith(".c") ? "-std=gnu11" : "-std=gnu++17";
        List<String> command = new ArrayList<>(List.of(compiler, standard, "-w", "-DONLINE_JUDGE"));
        command.addAll(options);
        command.addAll(List.of(file, "-o", output, "-lm"));
        return command;
    }

    @Override
    public List<String> command() {
        return List.of(workspace.file("program.exe").toString());
    }

    /** Naming a frame's line is slow, so that is done once for each stack. */
    @Override
    public String explain(ProcessRun crash, Duration limit) throws IOException, InterruptedException {
        if (sanitized == null) {
            sanitized = workspace.tool(compile(SANITIZERS, "sanitized.exe")).succeeded();
        }
        if (!sanitized) {
            return "";
        }
        String report = report(false, limit);
        List<String> stack = OFFSET.matcher(report)
                .results()
                .limit(FRAMES_COMPARED)
                .map(MatchResult::group)
                .toList();
        if (stack.isEmpty()) {
            return summary(report);
        }
        if (!explained.containsKey(stack)) {
            explained.put(stack, summary(report(true, limit)));
        }
        return explained.get(stack);
    }

    private String report(boolean withLines, Duration limit) throws IOException, InterruptedException {
        String options = "detect_leaks=0:handle_abort=1:symbolize=" + (withLines ? 1 : 0);
        List<String> command = List.of(workspace.file("sanitized.exe").toString());
        return workspace.run(command, Map.of("ASAN_OPTIONS", options), limit).errors();
    }

    /** The fault and the innermost of the student's lines, in the form of a compiler's error. */
    private String summary(String report) {
        Matcher fault = FAULT.matcher(report);
        Matcher place = PLACE.matcher(report);
        if (!fault.find() || !place.find(report.lastIndexOf('\n', fault.start()) + 1)) {
            return "";
        }
        return file + ":" + place.group(1) + ": " + fault.group() + "\n";
    }
}
