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
    private static final List<String> C_STANDARDS = List.of("-std=gnu11");

    /** The judge offered each, and a global called {@code data} or {@code size} compiles only before C++17. */
    private static final List<String> CPP_STANDARDS = List.of("-std=gnu++17", "-std=gnu++14", "-std=gnu++2a");

    private static final List<String> SANITIZERS =
            List.of("-g", "-O0", "-fsanitize=address,undefined", "-fno-sanitize-recover=bounds,null,return");

    /** Overflow and the like are reported too, but do not end a program. */
    private static final Pattern FAULT = Pattern.compile(
            "(?m)runtime error: (?:index|division by zero|execution reached|.*null pointer).*|AddressSanitizer: [\\w-]+");

    private static final Pattern PLACE = Pattern.compile("(?<![\\w-])main\\.c(?:pp)?:(\\d+)");
    private static final Pattern OFFSET = Pattern.compile("\\+0x\\p{XDigit}+\\)");
    private static final int FRAMES_COMPARED = 12;

    private final Workspace workspace;
    private final List<String> compiler;
    private final String file;
    private final Map<List<String>, String> explained = new HashMap<>();
    private @Nullable Boolean sanitized;

    private NativeBuild(Workspace workspace, List<String> compiler, String file) {
        this.workspace = workspace;
        this.compiler = compiler;
        this.file = file;
    }

    static Build of(SourceFile source, Workspace workspace) throws IOException, InterruptedException {
        boolean plainC = source.language() == SourceLanguage.C;
        String compiler = plainC
                ? workspace.require(source, "gcc", "clang", "cc")
                : workspace.require(source, "g++", "clang++", "c++");
        String file = workspace.copy(source, plainC ? "main.c" : "main.cpp");
        // Windows gives a program 1 MB of stack unless it is linked with more.
        List<String> options =
                workspace.platform().windows() ? List.of("-O2", "-Wl,--stack,268435456") : List.of("-O2");
        List<String> standards = plainC ? C_STANDARDS : CPP_STANDARDS;
        for (String standard : standards) {
            NativeBuild build = new NativeBuild(workspace, List.of(compiler, standard), file);
            if (workspace.tool(build.compile(options, "program.exe")).succeeded()) {
                return build;
            }
        }
        // Once more for the compiler's words, and without the option that only GNU's linker knows.
        NativeBuild build = new NativeBuild(workspace, List.of(compiler, standards.get(0)), file);
        workspace.compile(build.compile(List.of("-O2"), "program.exe"));
        return build;
    }

    private List<String> compile(List<String> options, String output) {
        List<String> command = new ArrayList<>(compiler);
        command.addAll(List.of("-w", "-DONLINE_JUDGE"));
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
    public String explain(ProcessRun run, Duration limit) throws IOException, InterruptedException {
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
