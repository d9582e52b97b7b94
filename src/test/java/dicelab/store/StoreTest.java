package dicelab.store;

import static dicelab.store.Contents.inputAt;
import static dicelab.store.Contents.noise;
import static dicelab.store.Contents.text;
import static dicelab.store.Kind.DIAGNOSIS;
import static dicelab.store.Kind.INPUT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dicelab.Concurrently;
import dicelab.store.StoreException.Reason;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** What the store promises, on both engines. */
@ParameterizedClass
@EnumSource(Place.On.class)
class StoreTest {
    private static final byte[] TOWER = text("1\n1 2 3 4 5 6\n");

    @Parameter
    Place.On engine;

    private Place place;

    @BeforeEach
    void choosePlace(@TempDir Path folder) throws Exception {
        place = engine.in(folder);
    }

    @Test
    void keepsAnyBytesAcrossARestart() {
        List<byte[]> contents = List.of(TOWER, new byte[0], text("'); DROP TABLE entry; --\0"), noise(16 << 20, 1));
        List<String> ids;
        try (Store store = place.open()) {
            ids = contents.stream()
                    .map(content -> store.put(INPUT, "stacking", content))
                    .toList();
        }
        try (Store store = place.open()) {
            assertThat(store.answers()).isTrue();
            for (int i = 0; i < ids.size(); i++) {
                assertThat(inputAt(store, ids.get(i))).isEqualTo(contents.get(i));
            }
        }
    }

    @Test
    void givesOneIdToOnePuzzleAndContent() {
        try (Store store = place.open()) {
            String id = store.put(INPUT, "stacking", TOWER);

            assertThat(id).isEqualTo("57naz7az4hvs").isEqualTo(store.put(INPUT, "stacking", TOWER));
            assertThat(place.ids()).containsExactly(id);
            assertThat(store.put(INPUT, "rolling", TOWER)).isNotEqualTo(id);
            assertThat(store.find(INPUT, id.toUpperCase(Locale.ROOT)).orElseThrow())
                    .extracting(Entry::kind, Entry::id, Entry::puzzle)
                    .containsExactly(INPUT, id, "stacking");
            assertThat(store.find(DIAGNOSIS, id)).isEmpty();
            assertThat(store.find(INPUT, "222222222222")).isEmpty();
            assertThat(store.find(INPUT, "\0' OR ''='")).isEmpty();
        }
    }

    @Test
    void givesALongerIdWhenOtherContentHasThePrefix() {
        List<String> ids = Ids.candidates(CompressedContent.hash("stacking", TOWER));
        try (Store store = place.open()) {
            for (String taken : ids.subList(0, 2)) {
                place.execute("UPDATE entry SET id = ? WHERE id = ?", taken, store.put(INPUT, "rolling", text(taken)));
            }

            String id = store.put(INPUT, "stacking", TOWER);

            assertThat(id).hasSize(20).startsWith(ids.get(0)).isEqualTo(store.put(INPUT, "stacking", TOWER));
            assertThat(inputAt(store, id)).isEqualTo(TOWER);
            assertThat(inputAt(store, ids.get(0))).isEqualTo(text(ids.get(0)));
            assertThat(inputAt(store, ids.get(1))).isEqualTo(text(ids.get(1)));
        }
    }

    @Test
    void refusesOnlyNewContentWhenFull() {
        String old;
        try (Store store = place.open(1)) {
            old = store.put(INPUT, "rolling", noise(600_000, 1));

            StoreException full =
                    catchThrowableOfType(StoreException.class, () -> store.put(INPUT, "rolling", noise(600_000, 2)));

            assertThat(full.reason()).isEqualTo(Reason.FULL);
            assertThat(full).hasMessage("The store is full: its limit is 1 MiB. Raise --max-store-mb to make room.");
            assertThat(inputAt(store, store.put(INPUT, "stacking", TOWER))).isEqualTo(TOWER);
        }
        try (Store overfull = place.open(0)) {
            assertThat(overfull.answers()).isTrue();
            assertThat(overfull.put(INPUT, "rolling", noise(600_000, 1))).isEqualTo(old);
            assertThat(inputAt(overfull, old)).isEqualTo(noise(600_000, 1));
        }
    }

    @Test
    void neverGivesOutDamagedContentAndMendsItWhenItIsSentAgain() {
        try (Store store = place.open()) {
            String id = store.put(INPUT, "stacking", TOWER);
            byte[] otherTower =
                    CompressedContent.of("", "", text("1\n6 5 4 3 2 1\n")).gzip();
            List<Runnable> damages = List.of(
                    () -> place.execute("UPDATE entry SET gzip = ?", (Object) otherTower),
                    () -> place.execute("UPDATE entry SET gzip = ?", (Object) new byte[0]),
                    () -> place.execute("UPDATE entry SET size = 2000000000"),
                    () -> place.execute("UPDATE entry SET puzzle = 'rolling'"));
            for (Runnable damage : damages) {
                damage.run();

                assertThat(catchThrowableOfType(StoreException.class, () -> store.find(INPUT, id)))
                        .hasMessageContaining("“input " + id + "” is damaged");
                assertThat(store.put(INPUT, "stacking", TOWER)).isEqualTo(id);
                assertThat(inputAt(store, id)).isEqualTo(TOWER);
            }
        }
    }

    @Test
    void takesAWholeClassAtOnce() throws Exception {
        try (Store store = place.open()) {
            Concurrently.run(30, student -> {
                for (int i = 0; i < 5; i++) {
                    for (byte[] content : List.of(text("everyone " + i), text(student + " alone " + i))) {
                        assertThat(inputAt(store, store.put(INPUT, "rolling", content)))
                                .isEqualTo(content);
                    }
                }
                return student;
            });
        }
        assertThat(place.ids()).hasSize(5 + 30 * 5).allMatch(id -> id.length() == 12);
    }

    @Test
    void doesNotAnswerOnceItsTableIsGone() {
        try (Store store = place.open()) {
            place.execute("DROP TABLE entry");

            assertThat(store.answers()).isFalse();
        }
        assertThat(catchThrowableOfType(StoreException.class, place::open)).hasMessageContaining("is damaged");
    }
}
