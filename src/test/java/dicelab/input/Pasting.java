package dicelab.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dicelab.Inputs;
import dicelab.Registry;
import dicelab.puzzle.Puzzle;
import dicelab.puzzle.Reading;
import dicelab.text.Language;
import dicelab.text.Message;
import java.util.List;

/** Hands the reader a text, in which " ⏎ " ends a line. */
final class Pasting {
    static final String DICE = "5 3 1 6 2 4 ⏎ 6 1 2 4 3 5";
    static final String TOWER = "2 ⏎ " + DICE;
    static final String BOARD = "2 3 0 1 4 ⏎ 5 0 8 ⏎ 2 7 4";
    static final String ROUTE = BOARD + " ⏎ 4 1 3 2";

    private Pasting() {}

    /** Fills in the constants above, written as {@code @TOWER} and so on. */
    static String text(String scenario) {
        return scenario.replace("@TOWER", TOWER)
                .replace("@DICE", DICE)
                .replace("@ROUTE", ROUTE)
                .replace("@BOARD", BOARD)
                .replaceAll(" ?⏎ ?", "\n");
    }

    static Reading read(String scenario, Puzzle expected) throws Refusal {
        return Registry.PUZZLES.read(text(scenario).getBytes(UTF_8), expected);
    }

    static String canonical(String scenario, Puzzle expected) throws Refusal {
        return Inputs.text(read(scenario, expected).input());
    }

    static Refusal refusal(String scenario, Puzzle expected) {
        return refusal(text(scenario).getBytes(UTF_8), expected);
    }

    static Refusal refusal(byte[] paste, Puzzle expected) {
        Refusal refusal = catchThrowableOfType(Refusal.class, () -> Registry.PUZZLES.read(paste, expected));
        assertThat(refusal).as("a refusal").isNotNull();
        assertWorded(refusal);
        return refusal;
    }

    /** It is short, whole and free of control characters in both languages. */
    static void assertWorded(Refusal refusal) {
        assertWorded(List.of(refusal.problem(), refusal.mend()));
        Quote quote = refusal.quote();
        if (quote != null) {
            assertThat(quote.before() + quote.marked() + quote.after())
                    .hasSizeLessThan(200)
                    .doesNotContainPattern("\\p{Cc}");
        }
    }

    static void assertWorded(List<Message> messages) {
        for (Message message : messages) {
            assertThat(message.in(Language.KO)).containsPattern("[가-힣]");
            for (Language language : Language.values()) {
                assertThat(message.in(language))
                        .hasSizeLessThan(300)
                        .doesNotContainPattern("\\p{Cc}|\\{\\d,|\\[.로?/.]");
            }
        }
    }
}
