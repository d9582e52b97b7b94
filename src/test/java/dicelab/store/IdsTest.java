package dicelab.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IdsTest {

    @Property(seed = "1")
    void everyIdAvoidsLookAlikesAndIsReadInEitherCase(@ForAll byte[] content) {
        for (String id : Ids.candidates(CompressedContent.hash("rolling", content))) {
            assertThat(id).doesNotContainPattern("[01ilou]");
            assertThat(Ids.normalize(id.toUpperCase(Locale.ROOT))).contains(id);
        }
    }

    /** The last has a Kelvin sign, whose lower case is k. */
    @ParameterizedTest
    @ValueSource(strings = {"", "23456789", "23456789abcde", "23456789abc0", "23456789abc\n", "23456789abc\u212a"})
    void refusesWhatIsNoId(String text) {
        assertThat(Ids.normalize(text)).isEmpty();
    }
}
