package dicelab.cli.program;

import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;

/** A Python file, checked for its syntax. */
record PythonBuild(List<String> command) implements Build {
    /** It would be untrue of the copy, which is UTF-8. */
    private static final String CODING_COMMENT = "(?m)^([ \\t]*#.*?coding)[:=]";

    static Build of(SourceFile source, Workspace workspace) throws IOException, InterruptedException {
        String python = find(workspace);
        String file = workspace.copy(source.withText(source.text().replaceAll(CODING_COMMENT, "$1 ")), "main.py");
        workspace.compile(List.of(python, "-W", "ignore", "-m", "py_compile", file));
        return new PythonBuild(List.of(python, "-W", "ignore", "-X", "utf8", file));
    }

    /** Each is asked, since it may be Python 2, the Microsoft Store's stub, or a shim that is slow to start. */
    private static String find(Workspace workspace) throws IOException, InterruptedException {
        Platform platform = workspace.platform();
        Stream<String> candidates =
                platform.windows() ? platform.find("py", "python", "python3") : platform.find("python3", "python");
        for (String candidate : candidates.toList()) {
            ProcessRun answer = workspace.tool(
                    List.of(candidate, "-c", "import sys; print(sys.executable); sys.exit(sys.version_info[0] != 3)"));
            if (answer.succeeded()) {
                String itself = answer.output().strip();
                return new File(itself).isFile() ? itself : candidate;
            }
        }
        throw SourceLanguage.PYTHON.noTool(platform);
    }
}
