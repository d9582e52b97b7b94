package dicelab.store;

import static dicelab.store.Contents.inputAt;
import static dicelab.store.Contents.noise;
import static dicelab.store.Contents.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dicelab.store.StoreException.Reason;
import dicelab.text.Language;
import java.io.IOException;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A database that must not be used is refused in one line, and left as it was. */
class OpeningTest {
    private static final String FUTURE_MIGRATION = "INSERT INTO flyway_schema_history"
            + " (installed_rank, version, description, type, script, checksum, installed_by, execution_time, success)"
            + " VALUES (99, '99', 'future', 'SQL', 'V99__future.sql', 1, 'test', 1, true)";

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void refusesANewerStore(Place.On engine) throws Exception {
        Place place = engine.in(folder);
        place.open().close();
        place.execute(FUTURE_MIGRATION);

        assertRefused(place, "made by a newer Dice Lab (schema 99)");
    }

    @ParameterizedTest
    @EnumSource
    void refusesAnotherProgramsTables(Place.On engine) throws Exception {
        Place place = engine.in(folder);
        place.execute("CREATE TABLE marks (student TEXT)");

        assertRefused(place, "not Dice Lab’s");
    }

    @ParameterizedTest
    @EnumSource
    void refusesAnotherProgramsMigrations(Place.On engine) throws Exception {
        Place place = engine.in(folder);
        place.open().close();
        place.execute(FUTURE_MIGRATION);
        place.execute("UPDATE flyway_schema_history SET checksum = 1");

        assertRefused(place, "not Dice Lab’s");
    }

    @ParameterizedTest
    @ValueSource(strings = {"header", "middle", "cut", "one byte"})
    void refusesADamagedFile(String damage) throws Exception {
        Place place = Place.On.SQLITE.in(folder);
        try (Store store = place.open()) {
            store.put(Kind.INPUT, "rolling", noise(200_000, 1));
        }
        byte[] bytes = Files.readAllBytes(folder.resolve("dicelab.db"));
        switch (damage) {
            case "header" -> Arrays.fill(bytes, 0, 100, (byte) 'x');
            case "middle" -> Arrays.fill(bytes, 100_000, 110_000, (byte) 0);
            case "cut" -> bytes = Arrays.copyOf(bytes, bytes.length / 2);
            default -> bytes = Arrays.copyOf(bytes, 1);
        }
        Files.write(folder.resolve("dicelab.db"), bytes);

        assertRefused(place, "is damaged");
    }

    @Test
    void leavesTheLogOfACrashedNewerVersionUnapplied(@TempDir Path running) throws Exception {
        Place newer = Place.On.SQLITE.in(running);
        try (Store store = newer.open()) {
            store.put(Kind.INPUT, "rolling", text("only in the log"));
            newer.execute(FUTURE_MIGRATION);
            for (String name : new String[] {"dicelab.db", "dicelab.db-wal"}) {
                Files.copy(running.resolve(name), folder.resolve(name));
            }
        }

        assertRefused(Place.On.SQLITE.in(folder), "newer");
    }

    @Test
    void refusesAFolderThatCannotBeMade() throws Exception {
        Path data = Files.createFile(folder.resolve("file")).resolve("data");

        assertRefused(Place.On.SQLITE.in(data), "Cannot write to " + data);
    }

    /** As Windows spells {@code \\server\share}, which no path on another system can. */
    @ParameterizedTest
    @ValueSource(strings = {"file://server/share/dicelab.db", "file:////server/share/dicelab.db"})
    void refusesANetworkShare(URI file) {
        assertThat(catchThrowableOfType(StoreException.class, () -> SqliteChecks.requireLocal(file, "There")))
                .hasMessageStartingWith("There is on a network share");
    }

    @Test
    void findsTheSameFileByFolderOrUrl() {
        String id;
        try (Store store = new Place(folder.resolve("odd ?%41# name"), null).open()) {
            id = store.put(Kind.INPUT, "rolling", text("a"));
        }
        assertThat(folder.resolve("odd ?%41# name")
                        .toFile()
                        .renameTo(folder.resolve("plain").toFile()))
                .isTrue();
        try (Store store = new Place(folder, "jdbc:sqlite:" + folder.resolve("plain/dicelab.db")).open()) {
            assertThat(inputAt(store, id)).isEqualTo(text("a"));
        }
    }

    private void assertRefused(Place place, String words) throws IOException {
        Object before = snapshot(place);

        StoreException refusal = catchThrowableOfType(StoreException.class, place::open);

        assertThat(refusal).hasMessageContaining(words).hasMessageNotContaining("\n");
        assertThat(refusal.reason()).isEqualTo(Reason.UNUSABLE);
        assertThat(refusal.message().in(Language.KO)).containsPattern("[가-힣]").doesNotContain("opensesame");
        assertThat(snapshot(place)).isEqualTo(before);
    }

    private Object snapshot(Place place) throws IOException {
        if (place.database() != null) {
            return place.select("SELECT tablename FROM pg_tables WHERE schemaname = 'public' ORDER BY 1");
        }
        Map<Path, ByteBuffer> contents = new TreeMap<>();
        try (Stream<Path> files = Files.list(folder)) {
            // The -shm file is SQLite's shared memory, and holds no data.
            for (Path file :
                    files.filter(file -> !file.toString().endsWith("-shm")).toList()) {
                contents.put(file, ByteBuffer.wrap(Files.readAllBytes(file)));
            }
        }
        return contents;
    }
}
