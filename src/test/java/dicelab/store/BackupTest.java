package dicelab.store;

import static dicelab.store.Contents.inputAt;
import static dicelab.store.Contents.noise;
import static dicelab.store.Contents.text;
import static dicelab.store.Kind.DIAGNOSIS;
import static dicelab.store.Kind.INPUT;
import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Concurrently;
import dicelab.cli.Outcome;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The export and import commands. */
class BackupTest {
    @TempDir
    Path folder;

    private Place source;
    private Place target;
    private Path file;

    @BeforeEach
    void choosePlaces() throws Exception {
        source = Place.On.SQLITE.in(folder.resolve("source"));
        target = Place.On.SQLITE.in(folder.resolve("target"));
        file = folder.resolve("backup.jsonl");
    }

    @Test
    void movesAStoreToPostgresAndBackWithTheSameIds() throws Exception {
        Place postgres = Place.On.POSTGRES.in(folder);
        String large = put(source, INPUT, noise(3 << 20, 1));
        String diagnosis = put(source, DIAGNOSIS, text("about " + large));
        String longer = Ids.candidates(CompressedContent.hash("rolling", text("collided")))
                .get(1);
        source.execute("UPDATE entry SET id = ? WHERE id = ?", longer, put(source, INPUT, text("collided")));

        assertThat(run("export", source)).isEqualTo(new Outcome(0, "Exported 3 entries to " + file + ".\n", ""));
        byte[] first = Files.readAllBytes(file);
        assertThat(run("import", postgres).out()).isEqualTo("Imported 3 new entries; the store already had 0.\n");
        assertThat(run("import", postgres).out()).isEqualTo("Imported no new entries; the store already had 3.\n");
        assertThat(run("export", postgres).status()).isZero();
        assertThat(run("import", target).status()).isZero();

        assertThat(file).hasBinaryContent(first);
        assertThat(target.ids()).containsExactlyInAnyOrder(large, diagnosis, longer);
        try (Store store = target.open()) {
            assertThat(inputAt(store, large)).isEqualTo(noise(3 << 20, 1));
            assertThat(store.find(DIAGNOSIS, diagnosis).orElseThrow().content()).isEqualTo(text("about " + large));
        }
    }

    @ParameterizedTest
    @EnumSource
    void exportsOneMomentOfAStoreInUse(Place.On engine) throws Exception {
        Place live = engine.in(folder.resolve("live"));
        List<String> acknowledged = new CopyOnWriteArrayList<>();
        AtomicBoolean exported = new AtomicBoolean();
        try (Store store = live.open()) {
            acknowledged.add(store.put(INPUT, "rolling", text("first")));
            Concurrently.run(2, thread -> {
                if (thread == 0) {
                    exported.set(run("export", live).status() == 0);
                }
                for (int i = 0; thread == 1 && i < 1_000 && !exported.get(); i++) {
                    acknowledged.add(store.put(i % 2 == 0 ? DIAGNOSIS : INPUT, "rolling", text("entry " + i)));
                }
                return thread;
            });
        }

        assertThat(run("import", target).status()).isZero();
        List<String> ids = target.ids();
        assertThat(ids).isNotEmpty().containsExactlyInAnyOrderElementsOf(acknowledged.subList(0, ids.size()));
    }

    @ParameterizedTest
    @EnumSource
    void takesNoBackupOfAStoreThatIsNotThere(Place.On engine) throws Exception {
        Outcome outcome = run("export", engine.in(folder.resolve("mistyped")));

        assertThat(outcome.status()).isEqualTo(3);
        assertThat(outcome.err()).startsWith("There is no Dice Lab store at").hasLineCount(1);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void keepsTheLastBackupWhenAnEntryIsDamagedAndMendsItFromThere() throws Exception {
        String id = put(source, INPUT, text("precious"));
        run("export", source);
        byte[] good = Files.readAllBytes(file);
        source.execute("UPDATE entry SET size = 1");

        Outcome outcome = run("export", source);

        assertThat(outcome.status()).isEqualTo(3);
        assertThat(outcome.err()).contains(id + "” is damaged");
        assertThat(file).hasBinaryContent(good);
        assertThat(folder).isDirectoryNotContaining("glob:**.part");
        assertThat(run("import", source).out()).startsWith("Imported 1 new entry");
        assertThat(run("export", source).status()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"source/dicelab.db", "source/dicelab.db-wal", "source", "missing/backup.jsonl"})
    void refusesAnUnfitTarget(String name) {
        String id = put(source, INPUT, text("precious"));
        file = folder.resolve(name);

        Outcome outcome = run("export", source);

        assertThat(outcome.status()).isEqualTo(3);
        assertThat(outcome.err()).contains("“" + file + "”").hasLineCount(1);
        assertThat(source.ids()).containsExactly(id);
    }

    @Test
    void neverOverwritesOtherContentUnderTheSameId() {
        String id = put(source, INPUT, text("theirs"));
        target.execute("UPDATE entry SET id = ? WHERE id = ?", id, put(target, INPUT, text("ours")));
        run("export", source);

        Outcome outcome = run("import", target);

        assertThat(outcome.status()).isEqualTo(3);
        assertThat(outcome.err()).contains("stopped at “input " + id);
        try (Store store = target.open()) {
            assertThat(inputAt(store, id)).isEqualTo(text("ours"));
        }
    }

    @Test
    void finishesAnImportThatRanOutOfRoomWhenRunAgain() {
        put(source, INPUT, noise(600_000, 1));
        put(source, INPUT, noise(600_000, 2));
        run("export", source);

        Outcome full = Outcome.of(target.after("import", file.toString(), "--max-store-mb", "1"));

        assertThat(full.status()).isEqualTo(3);
        assertThat(full.err()).contains("Raise --max-store-mb");
        assertThat(run("import", target).out()).isEqualTo("Imported 1 new entry; the store already had 1.\n");
    }

    @Test
    void callsABadOptionOrAMissingFileBadInput() {
        assertThat(Outcome.of("export", "x", "--database", "mysql").status()).isEqualTo(2);
        assertThat(Outcome.of("export").status()).isEqualTo(2);
        assertThat(run("import", target)).isEqualTo(new Outcome(2, "", "Cannot read the file “" + file + "”.\n"));
    }

    private Outcome run(String command, Place place) {
        return Outcome.of(place.after(command, file.toString()));
    }

    private static String put(Place place, Kind kind, byte[] content) {
        try (Store store = place.open()) {
            return store.put(kind, "rolling", content);
        }
    }
}
