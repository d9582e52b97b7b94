package dicelab.operations;

import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Programs;
import dicelab.WholeFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A process that is stopped while it writes an export or a pack leaves the old file, and no part for long. */
class WholeFileTest {
    @TempDir
    Path folder;

    /** Writes half a file and then waits. */
    public static void main(String[] arguments) throws Exception {
        try (WholeFile file = WholeFile.start(Path.of("backup"))) {
            file.out().write('x');
            System.out.println("half written");
            Thread.sleep(120_000);
        }
    }

    @Test
    void sigtermLeavesNoPart() throws Exception {
        Path old = Files.writeString(folder.resolve("backup"), "old");
        try (Child writer = writer()) {
            writer.terminate();
            writer.exitStatus();
        }

        assertThat(folder.toFile().list()).containsExactly("backup");
        assertThat(old).hasContent("old");
    }

    @Test
    void theNextFileRemovesThePartOfAKilledProcessButNotOfALiveOne() throws Exception {
        try (Child writer = writer()) {
            write("first");
            assertThat(folder).isDirectoryContaining("glob:**.part");
            writer.kill();
        }
        write("second");

        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("first", "second");
    }

    private void write(String name) throws IOException {
        try (WholeFile file = WholeFile.start(folder.resolve(name))) {
            file.finish();
        }
    }

    private Child writer() throws Exception {
        String classes = System.getProperty("java.class.path");
        Child child = new Child(
                folder,
                Map.of("CLASSPATH", classes),
                List.of(Programs.java(), Programs.QUICK_START, getClass().getName()));
        child.await("half written");
        return child;
    }
}
