package dicelab.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A slip in the schema's name or grants is named, and starts no new store. */
class PostgresSchemasTest {
    private static final String STORES = "SELECT schemaname FROM pg_tables WHERE tablename = 'entry'";

    private Place place;

    @BeforeEach
    void makeDatabase(@TempDir Path folder) throws Exception {
        place = Place.On.POSTGRES.in(folder);
        place.execute("CREATE SCHEMA dice");
    }

    @Test
    void aMistypedSchemaStartsNoNewStore() {
        assertRefused(place.database() + "&currentSchema=dcie", "has no schema “dcie”");
        open(place.database() + "&currentSchema=Dice");

        assertRefused(place.database() + "&currentSchema=dcie", "has no schema “dcie”");
        assertRefused(place.database() + "&currentSchema=dcie,public", "has no schema “dcie”");
        assertRefused(place.database() + "&currentschema=dice", "Add currentSchema=dice");
        assertThat(place.select(STORES)).containsExactly("dice");

        open(place.database() + "&currentSchema=public");
        open(place.database());
        assertThat(place.select(STORES)).containsExactlyInAnyOrder("dice", "public");
    }

    @Test
    void namesTheGrantThatIsMissing() {
        place.execute("CREATE TABLE marks (student TEXT)");
        place.execute("CREATE ROLE guest LOGIN PASSWORD 'guest'");
        String url = place.database().split("\\?")[0] + "?user=guest&password=guest&currentSchema=dice";

        assertRefused(url, "“guest” lacks the USAGE privilege on the schema “dice”");
        place.execute("GRANT USAGE ON SCHEMA dice TO guest");
        assertRefused(url, "“guest” lacks the CREATE privilege on the schema “dice”");
        open(place.database() + "&currentSchema=dice");
        assertRefused(url, "permission denied for table");
        place.execute("GRANT SELECT, INSERT, UPDATE ON ALL TABLES IN SCHEMA dice TO guest");
        open(url);
    }

    private void open(String url) {
        try (Store store = new Place(place.data(), url).open()) {
            assertThat(store.put(Kind.INPUT, "rolling", Contents.text("a"))).hasSize(12);
        }
    }

    private void assertRefused(String url, String words) {
        assertThatExceptionOfType(StoreException.class)
                .isThrownBy(() -> open(url))
                .withMessageContaining(words)
                .withMessageNotContaining("\n");
    }
}
