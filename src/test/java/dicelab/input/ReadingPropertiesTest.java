package dicelab.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import dicelab.Inputs;
import dicelab.Registry;
import dicelab.puzzle.Input;
import dicelab.puzzle.Puzzle;
import dicelab.puzzle.Reading;
import dicelab.text.Language;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class ReadingPropertiesTest {
    private static final String[] SLIPS = {
        "-%s", "+%s", "%s.5", ".%s", "%sO", "l%s", "%s,000", "%s/2", "%s000000000000", "l", "O"
    };
    private static final String[] PIECES = {
        "1",
        "2",
        "6",
        "0",
        "12",
        "５",
        " ",
        " ",
        " ",
        "\n",
        "\n",
        "\r",
        ",",
        ";",
        "\t",
        "-",
        ".",
        ":",
        "=",
        "(",
        ")",
        "[",
        "]",
        "\"",
        "#",
        "/",
        "*",
        "<",
        ">",
        "<br>",
        "<b",
        "&",
        "&#1;",
        "\\",
        "\\n",
        "l",
        "st",
        "개",
        "번",
        "입력",
        "출력",
        "\u200b",
        "😀",
        "1 2 3 4 5 6",
        "1 1 0 0 1\n0\n1\n",
        "1\n1 2 3 4 5 6\n"
    };

    @Property(seed = "1", tries = 3000)
    void anyMixOfDisguisesReadsAsTheCleanInput(@ForAll long seed) throws Refusal {
        Random random = new Random(seed);
        Input input = anyInput(random);
        List<List<String>> rows = rowsOf(input, random);
        byte[] paste = new Disguise(random.nextLong()).of(rows, Inputs.output(input));
        // One line of numbers can be a good input for both puzzles.
        Puzzle expected = rows.size() > 1 && random.nextBoolean() ? null : Registry.PUZZLES.of(input);

        try {
            Reading reading = Registry.PUZZLES.read(paste, expected);
            assertThat(Inputs.text(reading.input())).as(Decoder.text(paste)).isEqualTo(Inputs.text(input));
            assertFitsInACookie(reading);
        } catch (Refusal refusal) {
            fail(refusal.problem().in(Language.EN) + "\n" + Decoder.text(paste));
        }
    }

    @Property(seed = "2", tries = 5000)
    void oneCorruptionIsRefusedOrChangesNothing(@ForAll long seed) {
        Random random = new Random(seed);
        Input input = anyInput(random);
        List<List<String>> rows = rowsOf(input, random);
        corrupt(rows, random);
        byte[] paste = new Disguise(random.nextLong()).of(rows, Inputs.output(input));

        try {
            Reading reading = Registry.PUZZLES.read(paste, Registry.PUZZLES.of(input));
            String read = Inputs.text(reading.input());
            // With no line ends to check against, a slip in the header can spell out another good input.
            boolean spelledOut = rows.size() == 1 && List.of(read.split("\\s")).equals(rows.get(0));
            if (!spelledOut) {
                assertThat(read).as(Decoder.text(paste)).isEqualTo(Inputs.text(input));
            }
        } catch (Refusal refusal) {
            Pasting.assertWorded(refusal);
        }
    }

    @Property(seed = "3", tries = 500)
    void arbitraryBytesGiveAnInputOrARefusal(@ForAll byte[] bytes) {
        assertReadOrRefused(bytes, null);
    }

    /** Random bytes are nearly always refused as binary, so this gets further in. */
    @Property(seed = "4", tries = 5000)
    void arbitraryTextGivesAnInputOrARefusal(@ForAll long seed) {
        Random random = new Random(seed);
        StringBuilder text = new StringBuilder(random.nextBoolean() ? Inputs.text(anyInput(random)) : "");
        for (int pieces = random.nextInt(text.isEmpty() ? 40 : 5); pieces > 0; pieces--) {
            text.insert(random.nextInt(text.length() + 1), PIECES[random.nextInt(PIECES.length)]);
        }
        byte[] bytes = text.toString().getBytes(UTF_8);
        if (bytes.length > 0 && random.nextInt(4) == 0) {
            bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
        }

        assertReadOrRefused(bytes, new Puzzle[] {null, Inputs.STACKING, Inputs.ROLLING}[random.nextInt(3)]);
    }

    @Property(seed = "5", tries = 500)
    void canonicalTextIsLoadedAsItIsReadAndNeedsNoNotice(@ForAll long seed) throws Refusal {
        Input input = anyInput(new Random(seed));

        Reading reading = Registry.PUZZLES.read(input.inputBytes(), null);

        assertThat(reading.input().inputBytes()).isEqualTo(input.inputBytes());
        assertThat(reading.skipped()).isEmpty();
    }

    private static void assertReadOrRefused(byte[] bytes, Puzzle expected) {
        try {
            Reading reading = Registry.PUZZLES.read(bytes, expected);
            byte[] canonical = reading.input().inputBytes();
            assertThat(Registry.PUZZLES
                            .load(Registry.PUZZLES.of(reading.input()), canonical)
                            .inputBytes())
                    .isEqualTo(canonical);
            assertFitsInACookie(reading);
        } catch (Refusal refusal) {
            Pasting.assertWorded(refusal);
        }
    }

    private static void assertFitsInACookie(Reading reading) {
        Pasting.assertWorded(reading.skipped());
        assertThat(reading.skipped().toString().getBytes(UTF_8)).hasSizeLessThan(600);
        assertThat(reading.skipped()).allSatisfy(notice -> {
            assertThat(notice.key()).startsWith("input.notice.");
            assertThat(notice.arguments()).hasOnlyElementsOfTypes(Integer.class, String.class);
        });
    }

    /** Small, since a slip is likeliest to leave something valid when there is little to check it against. */
    private static Input anyInput(Random random) {
        long seed = random.nextLong();
        if (random.nextBoolean()) {
            return Inputs.read(Inputs.STACKING, Inputs.randomTower(seed, 1 + random.nextInt(7)));
        }
        int largestCell = new int[] {4, 9, 99}[random.nextInt(3)];
        return Inputs.read(
                Inputs.ROLLING,
                Inputs.randomRoute(
                        seed, 1 + random.nextInt(4), 1 + random.nextInt(6), 1 + random.nextInt(9), largestCell));
    }

    /** As they are, or all on one line, or with the commands wrapped. */
    private static List<List<String>> rowsOf(Input input, Random random) {
        String text = Inputs.text(input);
        List<List<String>> rows = new ArrayList<>();
        for (String line : (random.nextInt(8) == 0 ? text.replace('\n', ' ') : text)
                .lines()
                .toList()) {
            rows.add(new ArrayList<>(List.of(line.split(" "))));
        }
        if (rows.size() > 1 && input.puzzleId().equals("rolling") && random.nextBoolean()) {
            List<String> commands = rows.remove(rows.size() - 1);
            int width = 1 + random.nextInt(4);
            for (int from = 0; from < commands.size(); from += width) {
                rows.add(new ArrayList<>(commands.subList(from, Math.min(from + width, commands.size()))));
            }
        }
        return rows;
    }

    /** Any slip but one valid value in the place of another, which no reader could notice. */
    private static void corrupt(List<List<String>> rows, Random random) {
        int index = random.nextInt(rows.size());
        List<String> row = rows.get(index);
        int at = random.nextInt(row.size());
        switch (random.nextInt(7)) {
            case 0 -> row.remove(at);
            case 1 -> row.add(at, String.valueOf(random.nextInt(7)));
            case 2 -> rows.remove(index);
            case 3 -> rows.add(index, row);
            case 4 -> row.subList(at, row.size()).clear();
            case 5 -> rows.get((index + 1) % rows.size()).add(0, row.remove(row.size() - 1));
            default ->
                row.set(
                        at,
                        SLIPS[random.nextInt(SLIPS.length)].formatted(
                                row.get(at).equals("0") ? "1" : row.get(at)));
        }
    }
}
