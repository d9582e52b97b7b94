package dicelab.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dicelab.cli.Outcome;
import dicelab.store.StoredClass.Asked;
import dicelab.store.StoredClass.Vote;
import dicelab.store.StoredClass.Work;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Sets and classes in export and import. */
class ClassBackupTest {
    private static final String ID = "room";
    private static final String SOURCE = "print(\"한글 🎲\")\n\t\\";
    private static final StoredSet SET =
            new StoredSet("굴리기", List.of(new StoredSet.Item("/rolling/lesson#fold", "왜?")));

    @TempDir
    Path folder;

    private Place source;
    private Path file;

    @BeforeEach
    void exportAClass() throws Exception {
        source = Place.On.SQLITE.in(folder.resolve("source"));
        file = folder.resolve("backup.jsonl");
        try (Store store = source.open()) {
            store.classes().add(ID, "CODE", "hash", "1반", store.put(Kind.SET, "", SET.write()), Instant.now());
            store.classes().change(ID, rows -> {
                long pupil = rows.addPupil("seat", "민수").number();
                rows.ask(new Asked(1, "result", null, 3));
                rows.put(new Vote(1, pupil, List.of("top", "move"), "right"));
                return rows.addHandIn(pupil, Instant.now(), new Work("id", "rolling", "wrong", List.of("a")), SOURCE);
            });
        }
        assertThat(run("export", source).out()).startsWith("Exported 2 entries");
    }

    @ParameterizedTest
    @EnumSource
    void aClassArrivesWholeAndOnce(Place.On engine) throws Exception {
        Place target = engine.in(folder.resolve("target"));
        byte[] first = Files.readAllBytes(file);

        assertThat(run("import", target).out()).isEqualTo("Imported 2 new entries; the store already had 0.\n");
        assertThat(run("import", target).out()).isEqualTo("Imported no new entries; the store already had 2.\n");

        assertThat(target.select("SELECT source FROM hand_in")).containsExactly(SOURCE);
        assertThat(target.select("SELECT guess FROM vote")).containsExactly("top,move");
        try (Store store = target.open()) {
            String set = store.classes().withCode("CODE").orElseThrow().set();
            assertThat(StoredSet.read(store.find(Kind.SET, set).orElseThrow().content()))
                    .contains(SET);
        }
        run("export", target);
        assertThat(file).hasBinaryContent(first);
    }

    @ParameterizedTest
    @EnumSource
    void ofTwoCopiesOfAClassTheLaterIsKept(Place.On engine) throws Exception {
        Place target = engine.in(folder.resolve("target"));
        run("import", target);
        try (Store store = source.open()) {
            store.classes().change(ID, rows -> {
                rows.remove(rows.pupils().get(0).number());
                return rows.addPupil("other seat", "지우");
            });
        }

        assertThat(run("import", source).status()).isZero();
        assertThat(source.select("SELECT name FROM pupil")).containsExactly("지우");

        run("export", source);
        assertThat(run("import", target).out()).startsWith("Imported 1 new entry");
        assertThat(target.select("SELECT name FROM pupil")).containsExactly("지우");
        assertThat(target.select("SELECT source FROM hand_in")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "version":2}       | "version":1}        | 2
            "table":"pupil"    | "table":"entry"     | 3
            "class_id":"room"  | "class_id":"other"  | 3
            "step":3           | "step":"3"          | 4
            "grade":"right"    | "grade":null        | 5
            """)
    void aRowThatDoesNotFitIsNamedAndNoStoreIsMade(String good, String bad, int line) throws IOException {
        Files.writeString(file, Files.readString(file, UTF_8).replace(good, bad), UTF_8);
        Place target = new Place(folder.resolve("target"), null);

        Outcome outcome = run("import", target);

        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.err()).contains("on line " + line + " is damaged");
        assertThat(target.data()).doesNotExist();
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Windows lets no one move an open database")
    void aRescueKeepsTheClasses() throws IOException {
        try (Store store = source.open()) {
            Files.move(source.data(), folder.resolve("aside"));
            assertThat(store.answers()).isFalse();
        }

        source.open().close();

        assertThat(source.select("SELECT source FROM hand_in")).containsExactly(SOURCE);
    }

    private Outcome run(String command, Place place) {
        return Outcome.of(place.after(command, file.toString()));
    }
}
