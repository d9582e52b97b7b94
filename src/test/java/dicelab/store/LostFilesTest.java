package dicelab.store;

import static dicelab.store.Contents.inputAt;
import static dicelab.store.Contents.noise;
import static dicelab.store.Contents.text;
import static dicelab.store.Kind.INPUT;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dicelab.Eventually;
import dicelab.Inputs;
import dicelab.cli.Outcome;
import dicelab.cli.Running;
import dicelab.web.Client;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An operator takes SQLite's files from under a running server. No link that was given out may be lost. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "Windows lets no one move or remove an open database")
class LostFilesTest {
    @TempDir
    Path folder;

    private Path data;
    private Path file;
    private Place place;

    @BeforeEach
    void choosePlace() {
        data = folder.resolve("data");
        file = data.resolve("dicelab.db");
        place = new Place(data, null);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "remove folder",
                "move folder",
                "move file",
                "replace file",
                "db",
                "db-wal",
                "db-shm",
                "db-wal db-shm"
            })
    void refusesEveryPostAndKeepsEveryLink(String slip) throws Exception {
        String path;
        try (Running server = new Running(place.after())) {
            Client app = server.client();
            path = app.submit(Inputs.TOWER);

            commit(slip);

            assertThat(app.post("/", "input", Inputs.ROUTE).statusCode()).isEqualTo(503);
            assertThat(app.post("/", "input", Inputs.TOWER).statusCode())
                    .as("there already")
                    .isEqualTo(503);
            assertThat(app.get("/healthz").statusCode()).isEqualTo(503);
            assertThat(app.get(path + "/input.txt").body()).isEqualTo(Inputs.TOWER);
        }
        try (Running server = new Running(place.after())) {
            assertThat(server.client().get(path + "/input.txt").body()).isEqualTo(Inputs.TOWER);
            server.client().submit(Inputs.ROUTE);
        }
        assertThat(data.toFile().list()).containsExactly("dicelab.db");
    }

    @Test
    void aRestoreUnderARunningServerKeepsTheLinksMadeSinceTheBackup() throws Exception {
        String backup = folder.resolve("backup.jsonl").toString();
        List<String> ids = new ArrayList<>();
        try (Store store = place.open()) {
            ids.add(store.put(INPUT, "rolling", text("before")));
            assertThat(Outcome.of(place.after("export", backup)).status()).isZero();
            ids.add(store.put(INPUT, "rolling", text("since")));

            commit("move file");
            Eventually.holds(
                    "the old logs are gone",
                    () -> data.toFile().list((in, name) -> name.contains("db-wal") || name.contains("db-shm")).length
                            == 0);

            assertThat(Outcome.of(place.after("import", backup)).out()).startsWith("Imported 1 new entry");
        }
        place.open().close();

        assertThat(place.ids()).containsExactlyInAnyOrderElementsOf(ids);
        assertThat(new Place(data, "jdbc:sqlite:" + folder.resolve("aside")).ids())
                .containsExactlyInAnyOrderElementsOf(ids);
    }

    @Test
    void noOneElseOpensAStoreWhoseLogIsHidden() throws Exception {
        Path backup = folder.resolve("backup.jsonl");
        try (Store store = place.open()) {
            store.put(INPUT, "rolling", text("only in the log"));
            commit("db-wal db-shm");

            Outcome outcome = Outcome.of(place.after("export", backup.toString()));

            assertThat(outcome.status()).isEqualTo(3);
            assertThat(outcome.err()).contains("its -wal or -shm file is gone").hasLineCount(1);
            assertThat(backup).doesNotExist();
        }
        assertThat(Outcome.of(place.after("export", backup.toString())).out()).startsWith("Exported 1 entry");
    }

    @Test
    void anEmptyStoreNeverReplacesABackupThatHoldsLinks() throws Exception {
        Path backup = Files.copy(Path.of("src/test/resources/fixtures/v1/export.jsonl"), folder.resolve("backup"));
        byte[] before = Files.readAllBytes(backup);
        place.open().close();

        Outcome outcome = Outcome.of(place.after("export", backup.toString()));

        assertThat(outcome.status()).isEqualTo(3);
        assertThat(outcome.err()).contains("is empty, but");
        assertThat(backup).hasBinaryContent(before);
    }

    @Test
    void rescuesTheRestWhenOneEntryIsDamaged() throws Exception {
        List<String> ids = new ArrayList<>();
        try (Store store = place.open()) {
            for (String content : List.of("a", "b", "c")) {
                ids.add(store.put(INPUT, "rolling", text(content)));
            }
            ids.sort(null);
            place.execute("UPDATE entry SET size = 9 WHERE id = ?", ids.remove(1));
            commit("remove folder");
        }
        place.open().close();

        assertThat(place.ids()).containsExactlyInAnyOrderElementsOf(ids);
    }

    @Test
    void noticesAnOlderCopyWrittenOverTheFile() throws Exception {
        place.open().close();
        byte[] older = Files.readAllBytes(file);
        try (Store store = place.open()) {
            store.put(INPUT, "rolling", noise(50_000, 1));
        }
        try (Store store = place.open()) {
            assertThat(store.answers()).isTrue();
            Files.write(file, older);

            assertThatExceptionOfType(StoreException.class)
                    .isThrownBy(() -> store.put(INPUT, "rolling", text("new")))
                    .withMessageContaining("restarted");
        }
    }

    @Test
    void takesALinkedFileAndOtherUsersOfTheStoreForNoLoss() throws Exception {
        Place real = new Place(folder.resolve("real"), null);
        real.open().close();
        Files.createDirectories(data);
        Files.createSymbolicLink(file, real.data().resolve("dicelab.db"));
        try (Store store = place.open()) {
            try (Store other = real.open()) {
                other.put(INPUT, "rolling", noise(5 << 20, 1));
            }
            real.select("PRAGMA wal_checkpoint(TRUNCATE)");

            assertThat(inputAt(store, store.put(INPUT, "rolling", text("a")))).isEqualTo(text("a"));
        }
    }

    private void commit(String slip) throws IOException {
        switch (slip) {
            case "remove folder" -> {
                // Moved first, since the rescue may put its file into a folder that is half removed.
                commit("move folder");
                for (File each : folder.resolve("aside").toFile().listFiles()) {
                    Files.delete(each.toPath());
                }
            }
            case "move folder" -> Files.move(data, folder.resolve("aside"));
            case "move file" -> Files.move(file, folder.resolve("aside"));
            case "replace file" -> {
                new Place(folder.resolve("other"), null).open().close();
                Files.move(folder.resolve("other/dicelab.db"), file, REPLACE_EXISTING);
            }
            default -> {
                for (String ending : slip.split(" ")) {
                    Files.delete(data.resolve("dicelab." + ending));
                }
            }
        }
    }
}
