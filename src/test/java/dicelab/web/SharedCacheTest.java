package dicelab.web;

import static org.assertj.core.api.Assertions.assertThat;

import dicelab.web.http.SharedCache;
import org.junit.jupiter.api.Test;

class SharedCacheTest {

    @Test
    void aValueTooLargeToKeepIsSharedWhileSomeoneHoldsIt() {
        SharedCache<Object> cache = new SharedCache<>(100, value -> 1_000);
        Object held = cache.get("key", Object::new);

        assertThat(cache.get("key", Object::new)).isSameAs(held);
    }
}
