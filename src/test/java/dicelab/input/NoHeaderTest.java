package dicelab.input;

import static dicelab.input.SmallFormats.GRID;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dicelab.Inputs;
import dicelab.puzzle.Input;
import dicelab.puzzle.Puzzles;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** An input that starts with its first record is read as tolerantly, and refused as exactly, as any other. */
class NoHeaderTest {
    private static final Puzzles PUZZLES = new Puzzles(List.of(Inputs.STACKING, Inputs.ROLLING, GRID));
    private static final String CLEAN = "0 5 0 0 0 0\n1 2 3 4 0 0\n0 6 0 0 0 0\n";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "@A ⏎ @B ⏎ @C",
                "@A @B @C",
                "@A / @B / @C",
                "예제 입력 1 ⏎ @A ⏎ ⏎ @B ⏎ @C ⏎ 예제 출력 1 ⏎ 3",
                "2642 ⏎ @A ⏎ @B ⏎ @C ⏎ 3",
                "입력: @A ⏎ @B ⏎ @C ⏎ yes ⏎ no",
                "```text ⏎ @A ⏎ @B # the band ⏎ @C ⏎ ```",
                "// @A ⏎ // @B ⏎ // @C",
                "@A ⏎ // @B ⏎ // @C",
                "Row 1: @A ⏎ Row 2: @B ⏎ Row 3: @C",
                "grid = [[0,5,0,0,0,0],[1,2,3,4,0,0],[0,6,0,0,0,0]]",
                "<pre>@A<br>@B<br>@C</pre>",
                "0⏎5⏎0⏎0⏎0⏎0⏎1⏎2⏎3⏎4⏎0⏎0⏎0⏎6⏎0⏎0⏎0⏎0"
            })
    void itIsFoundInAPaste(String scenario) throws Refusal {
        assertThat(Inputs.text(read(scenario))).isEqualTo(CLEAN);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            @A ⏎ @B                         | grid.rows.few           | 2
            @A ⏎ @B ⏎ @C ⏎ @A               | grid.rows.many          | 4
            0 5 0 0 0 ⏎ @B ⏎ @C             | grid.rows.width         | 1
            0 5 0 0 0 ⏎ @A ⏎ @B ⏎ @C        | grid.rows.width         | 1
            @A ⏎ @B 0 ⏎ 6 0 0 0 0           | grid.rows.width         | 2
            0 7 0 0 0 0 ⏎ @A ⏎ @B ⏎ @C      | grid.value              | 1
            0 -5 0 0 0 0 ⏎ @B ⏎ @C          | input.refusal.sign      | 1
            O 5 0 0 0 0 ⏎ @B ⏎ @C           | input.refusal.number    | 1
            3 ⏎ @A ⏎ @B ⏎ @C                | input.refusal.before    | 1
            1 @A ⏎ 2 @B ⏎ 3 @C              | input.refusal.gutter    | 1
            // @A ⏎ @B ⏎ @C                 | input.refusal.commented | 2
            @A @B @C 0                      | input.refusal.total     | 1
            @A ⏎ @B ⏎ @C ⏎ ⏎ @C ⏎ @B ⏎ @A   | input.refusal.cases     | 5
            """)
    void aFaultIsRefusedAtItsLine(String scenario, String key, int line) {
        Refusal refusal = catchThrowableOfType(Refusal.class, () -> read(scenario));

        assertThat(refusal.problem().key()).isEqualTo(key);
        assertThat(refusal.quote().line()).isEqualTo(line);
    }

    @Test
    void itIsReadFromTheStore() {
        assertThat(Inputs.text(PUZZLES.load(GRID, CLEAN.getBytes(UTF_8)))).isEqualTo(CLEAN);
    }

    private static Input read(String scenario) throws Refusal {
        List<String> rows = CLEAN.lines().toList();
        String text =
                scenario.replace("@A", rows.get(0)).replace("@B", rows.get(1)).replace("@C", rows.get(2));
        return PUZZLES.read(Pasting.text(text).getBytes(UTF_8), GRID).input();
    }
}
