package dicelab.cli.program;

import java.io.IOException;
import java.time.Duration;
import java.util.List;

/** A JavaScript file, checked for its syntax. */
record NodeBuild(String node, String file, Workspace workspace) implements Build {

    static Build of(SourceFile source, Workspace workspace) throws IOException, InterruptedException {
        String node = workspace.require(source, "node", "nodejs");
        // Many programs choose their input by this, and the judge ran on Linux.
        SourceFile judged = source.replaceCode("(?<![\\w.])process\\.platform\\b(?!\\s*=[^=])", "'linux'");
        String file = workspace.copy(judged, source.hasCode("(?m)^\\s*import\\s+[\\w{*]") ? "main.mjs" : "main.js");
        workspace.compile(List.of(node, "--check", file));
        return new NodeBuild(node, file, workspace);
    }

    @Override
    public List<String> command() {
        return List.of(node, "--stack-size=65536", file);
    }

    /** The judge's setting is more than the system's stack, so endless recursion ends without a word. */
    @Override
    public String explain(ProcessRun run, Duration limit) throws IOException, InterruptedException {
        return !run.succeeded() && run.errors().isBlank()
                ? workspace.run(List.of(node, file), limit).errors()
                : "";
    }
}
