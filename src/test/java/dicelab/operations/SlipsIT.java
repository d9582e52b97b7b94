package dicelab.operations;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dicelab.Inputs;
import dicelab.Programs;
import dicelab.cli.Running;
import dicelab.store.Place;
import dicelab.web.Client;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An operator's slips, made to the packaged jar. Each gets one true line. */
class SlipsIT {
    /** Root without its right to ignore permissions. */
    private static final List<String> UNPRIVILEGED =
            System.getProperty("user.name").equals("root")
                    ? List.of("setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override")
                    : List.of();

    @TempDir
    Path folder;

    @Test
    void savesItsLinksUnaskedWhenItsLogIsRemovedAndSaysWhyOnce() throws Exception {
        String path;
        try (Child jar = Child.jar(folder, "--data", ".")) {
            Client app = jar.client();
            path = app.submit(Inputs.TOWER);
            Files.delete(folder.resolve("dicelab.db-wal"));
            Files.delete(folder.resolve("dicelab.db-shm"));
            jar.await("The next start imports that file");

            assertThat(app.post("/", "input", Inputs.ROUTE).statusCode()).isEqualTo(503);
            assertThat(app.get("/healthz").statusCode()).isEqualTo(503);
            assertThat(jar.printed())
                    .containsOnlyOnce("dicelab.db-wal was removed or moved")
                    .doesNotContain("\tat ");
            jar.kill();
        }
        try (Running server = new Running("--data", folder.toString())) {
            assertThat(server.client().get(path + "/input.txt").body()).isEqualTo(Inputs.TOWER);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"dicelab.db-wal", "dicelab.db-shm"})
    void refusesAReadOnlyLog(String name) throws Exception {
        new Place(folder, null).open().close();
        Files.setPosixFilePermissions(
                Files.writeString(folder.resolve(name), "left"), PosixFilePermissions.fromString("r--r--r--"));

        assertFails(UNPRIVILEGED, "Cannot write to " + folder.toRealPath().resolve(name), "--data", ".");
    }

    @Test
    void namesAMissingTemporaryFolder() throws Exception {
        try (Child jar = new Child(folder, Map.of(), serveWithTemporary(List.of(), "missing"))) {
            assertThat(jar.exitStatus()).isEqualTo(3);
            // Newer Javas warn of it too.
            assertThat(jar.printed().lines().filter(line -> !line.startsWith("WARNING: java.io.tmpdir")))
                    .singleElement()
                    .asString()
                    .startsWith("The temporary folder missing does not exist");
        }
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void namesATemporaryFolderThatTakesNoLargeFile() throws Exception {
        assertTemporaryRefused(smallFiles(), "is full or takes no writes");
    }

    @Test
    void namesATemporaryFolderThatIsMountedNoexec() throws Exception {
        // The mount is in a namespace of the child's own, which only a privileged user may make.
        List<String> launcher =
                List.of("unshare", "--mount", "sh", "-c", "mount -t tmpfs -o noexec none small && exec \"$@\"", "sh");
        Files.createDirectory(folder.resolve("small"));
        Programs.require("unshare");
        try (Child trial = new Child(folder, Map.of(), launcher)) {
            assumeTrue(trial.exitStatus() == 0, "This user may not mount");
        }

        assertTemporaryRefused(launcher, "is mounted noexec");
    }

    @Test
    void packLeavesTheOldFileAndNoPartWhenTheDiskTakesNoMore() throws Exception {
        Path pack = Files.writeString(folder.resolve("pack.zip"), "old");

        assertFails(smallFiles(), "Cannot write the test pack", "pack", "stacking", "pack.zip");

        assertThat(pack).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("pack.zip");
    }

    /** A limit on a file's size fails a write as a full disk does, and needs no mount. */
    private static List<String> smallFiles() {
        return List.of(Programs.require("prlimit").toString(), "--fsize=50000");
    }

    private void assertTemporaryRefused(List<String> launcher, String words) throws Exception {
        Files.createDirectories(folder.resolve("small"));
        try (Child jar = new Child(folder, Map.of(), serveWithTemporary(launcher, "small"))) {
            assertThat(jar.exitStatus()).isEqualTo(3);
            assertThat(jar.printed())
                    .startsWith("The temporary folder small " + words)
                    .hasLineCount(1);
        }
    }

    private static List<String> serveWithTemporary(List<String> launcher, String temporary) {
        List<String> command = new ArrayList<>(launcher);
        command.addAll(
                List.of(Programs.java(), Programs.QUICK_START, "-Duser.language=en", "-Djava.io.tmpdir=" + temporary));
        command.addAll(List.of("-jar", Child.JAR.toString(), "--port", "0"));
        return command;
    }

    private void assertFails(List<String> launcher, String words, String... arguments) throws Exception {
        try (Child jar = Child.jarUnder(launcher, folder, arguments)) {
            assertThat(jar.exitStatus()).isEqualTo(3);
            assertThat(jar.printed()).contains(words).hasLineCount(1);
        }
    }
}
