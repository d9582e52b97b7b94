package dicelab.store;

import static dicelab.store.Contents.inputAt;
import static dicelab.store.Contents.text;
import static dicelab.store.Kind.INPUT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dicelab.Concurrently;
import dicelab.store.StoreException.Reason;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What only a database server can do, or fail to do. */
class PostgresTest {
    private Place place;

    @BeforeEach
    void makeDatabase(@TempDir Path folder) throws Exception {
        place = Place.On.POSTGRES.in(folder);
    }

    @Test
    void letsSeveralNodesStartAndStoreTheSameAtOnce() throws Exception {
        List<List<String>> ids = Concurrently.run(3, node -> {
            try (Store store = place.open()) {
                return IntStream.range(0, 20)
                        .mapToObj(i -> store.put(INPUT, "rolling", text("input " + i)))
                        .toList();
            }
        });

        assertThat(ids).containsOnly(ids.get(0));
        assertThat(place.ids()).containsExactlyInAnyOrderElementsOf(ids.get(0));
    }

    @Test
    void takesAFullDiskForAFullStore() {
        try (Store store = place.open()) {
            String old = store.put(INPUT, "rolling", text("old"));
            // The error that the server raises when its disk has no room.
            place.execute("CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END'");
            place.execute("CREATE TRIGGER no_room BEFORE INSERT ON entry EXECUTE FUNCTION no_room()");

            StoreException full =
                    catchThrowableOfType(StoreException.class, () -> store.put(INPUT, "rolling", text("new")));

            assertThat(full.reason()).isEqualTo(Reason.FULL);
            assertThat(inputAt(store, old)).isEqualTo(text("old"));
        }
    }

    @Test
    void sharesADatabaseWithAnotherProgramInASchemaOfItsOwn() {
        place.execute("CREATE TABLE marks (student TEXT)");
        place.execute("CREATE SCHEMA dice");

        try (Store store = new Place(place.data(), place.database() + "&currentSchema=dice").open()) {
            String id = store.put(INPUT, "rolling", text("a"));

            assertThat(place.select("SELECT id FROM dice.entry")).containsExactly(id);
        }
    }
}
