package dicelab.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StoreSettingsTest {

    @Test
    void hasTheDocumentedDefaults() {
        assertThat(StoreSettings.from(Map.of("DICELAB_DATABASE", "")))
                .isEqualTo(new StoreSettings(Path.of("dicelab-data"), null, 1024));
    }

    @Test
    void readsTheEnvironmentAndNeverShowsThePassword() {
        String url = "jdbc:postgresql://db.invalid:5432,[::1]/dicelab?user=me&password=secret";

        StoreSettings settings =
                StoreSettings.from(Map.of("DICELAB_DATA", "x", "DICELAB_DATABASE", url, "DICELAB_MAX_STORE_MB", "7"));

        assertThat(settings).isEqualTo(new StoreSettings(Path.of("x"), url, 7));
        assertThat(settings.toString()).doesNotContain("secret");
    }

    @Test
    void makesNoFolderOfAUrlGivenInTheWrongPlace() {
        assertThatThrownBy(() -> StoreSettings.from(Map.of("DICELAB_DATA", "jdbc:postgresql:x?password=secret")))
                .hasMessageContaining("Give a JDBC URL with --database")
                .hasMessageNotContaining("secret");
    }

    @ParameterizedTest
    @ValueSource(strings = {"-1", "1.5", "1GB", "99999999999999999999"})
    void refusesABadSize(String size) {
        assertThatThrownBy(() -> StoreSettings.from(Map.of("DICELAB_MAX_STORE_MB", size)))
                .isInstanceOf(StoreException.class)
                .hasMessageContainingAll("DICELAB_MAX_STORE_MB", size);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "postgres://me:secret@localhost/dicelab",
                "jdbc:postgresql://me:secret@localhost/dicelab",
                "jdbc:postgresql://localhost/dicelab&password=secret",
                "jdbc:postgresql://localhost/dicelab;password=secret",
                "jdbc:postgresql://localhost/dicelab?user=me;password=secret",
                "jdbc:postgresql://localhost/dicelab?user=me?password=secret",
                "jdbc:postgresql://localhost/dicelab?password=secret%zz",
                "jdbc:postgresql://localhost?password=secret",
                "jdbc:mysql://localhost/dicelab?password=secret",
                "jdbc:sqlite::memory:",
                "jdbc:sqlite:x.db?synchronous=off",
                "jdbc:sqlite:"
            })
    void refusesABadUrlWithoutQuotingIt(String url) {
        assertThatThrownBy(() -> StoreSettings.from(Map.of("DICELAB_DATABASE", url)))
                .isInstanceOf(StoreException.class)
                .hasMessageContaining("must look like")
                .hasMessageNotContaining("secret")
                .hasNoCause();
    }
}
