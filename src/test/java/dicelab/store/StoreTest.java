package dicelab.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoreTest {
    @Test
    void keepsContentAcrossARestart(@TempDir Path folder) {
        StoreSettings settings = new StoreSettings(folder.resolve("odd ?% name"), null, 1);
        String id;
        try (Store store = Store.open(settings)) {
            id = store.put(Kind.INPUT, "rolling", new byte[] {1, 2});
        }
        try (Store store = Store.open(settings)) {
            assertThat(store.answers()).isTrue();
            assertThat(store.find(Kind.INPUT, id).orElseThrow().content()).containsExactly(1, 2);
        }
    }
}
