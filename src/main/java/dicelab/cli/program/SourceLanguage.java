package dicelab.cli.program;

import dicelab.text.Message;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The languages whose files can be tested, told by the ending of the name. */
enum SourceLanguage {
    PYTHON(".py"),
    JAVA(".java"),
    C(".c"),
    CPP(".cc", ".cpp", ".cxx"),
    JAVASCRIPT(".js"),
    KOTLIN(".kt");

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> endings;

    SourceLanguage(String... endings) {
        this.endings = List.of(endings);
    }

    static Optional<SourceLanguage> of(String fileName) {
        return Stream.of(values())
                .filter(each -> each.endings.stream().anyMatch(fileName.toLowerCase(Locale.ROOT)::endsWith))
                .findFirst();
    }

    Build build(SourceFile source, Workspace workspace) throws IOException, InterruptedException {
        return switch (this) {
            case PYTHON -> PythonBuild.of(source, workspace);
            case JAVA -> JvmBuild.ofJava(source, workspace);
            case KOTLIN -> JvmBuild.ofKotlin(source, workspace);
            case C, CPP -> NativeBuild.of(source, workspace);
            case JAVASCRIPT -> NodeBuild.of(source, workspace);
        };
    }

    /** Says what to install, and on this system how. */
    CannotRun noTool(Platform platform) {
        String key = "cli.program.install." + name().toLowerCase(Locale.ROOT);
        return new CannotRun(
                "no-tool", Message.of(key), Message.of(key + (platform.windows() ? ".windows" : ".other")));
    }
}
