package dicelab.die;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class OrientationTest {

    @Test
    void aDieLiesInTwentyFourWaysFourForEachTop() {
        assertThat(Orientation.all().stream().map(OrientationTest::labels))
                .hasSize(24)
                .doesNotHaveDuplicates();
        for (int top = 1; top <= 6; top++) {
            int label = top;
            assertThat(Orientation.all())
                    .filteredOn(each -> each.label(Side.TOP) == label)
                    .hasSize(4);
        }
    }

    @Test
    void oppositeFacesStayOpposite() {
        for (Orientation orientation : Orientation.all()) {
            for (Side side : Side.values()) {
                assertThat(orientation.label(side) + orientation.label(side.opposite()))
                        .isEqualTo(7);
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void aRollIsUndoneByItsReverseOrByThreeMore(Direction direction) {
        for (Orientation orientation : Orientation.all()) {
            Orientation rolled = orientation.roll(direction);

            assertThat(rolled.label(direction.ahead())).isEqualTo(orientation.label(Side.TOP));
            assertThat(rolled.roll(direction.reverse())).isSameAs(orientation);
            assertThat(rolled.roll(direction).roll(direction).roll(direction)).isSameAs(orientation);
        }
    }

    private static List<Integer> labels(Orientation orientation) {
        return Arrays.stream(Side.values()).map(orientation::label).toList();
    }
}
