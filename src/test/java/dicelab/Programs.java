package dicelab;

import static org.junit.jupiter.api.Assumptions.abort;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;

/** Finds the programs that some tests need. Where one is missing the test skips, except in CI, where it fails. */
public final class Programs {

    /** Few Javas that a test starts live long enough to gain from the optimising compiler. */
    public static final String QUICK_START = "-XX:TieredStopAtLevel=1";

    private static String python;

    private Programs() {}

    /** The Java that runs the tests. */
    public static String java() {
        return Path.of(System.getProperty("java.home"), "bin", "java").toString();
    }

    /** The interpreter itself. What is on the PATH may be a version manager's script, which is slower than a run. */
    public static synchronized String python() throws IOException {
        if (python == null) {
            Process asked = new ProcessBuilder(require("python3").toString(), "-c", "import sys; print(sys.executable)")
                    .start();
            try (BufferedReader said = asked.inputReader()) {
                python = said.readLine();
            }
        }
        return python;
    }

    /** The first of these programs that is on the PATH. */
    public static Optional<Path> onPath(String... names) {
        String[] folders = System.getenv().getOrDefault("PATH", "").split(File.pathSeparator);
        return Arrays.stream(names)
                .flatMap(name -> Arrays.stream(folders).map(folder -> Path.of(folder, name)))
                .filter(Files::isExecutable)
                .findFirst();
    }

    public static Path require(String... names) {
        return require(names[0], onPath(names));
    }

    public static Path require(String name, Optional<Path> found) {
        if (found.isEmpty() && System.getenv("CI") != null) {
            throw new AssertionError(name + " is not installed, and no test may skip in CI");
        }
        return found.orElseGet(() -> abort(name + " is not installed"));
    }
}
