package dicelab.paper;

import static java.nio.charset.StandardCharsets.UTF_8;

import dicelab.Internal;
import dicelab.input.Refusal;
import dicelab.puzzle.Format;
import dicelab.puzzle.Input;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** What the formats of grids have in common. People also write a grid as {@code 010000}, or as {@code .#....}. */
@Internal
public abstract class PaperFormat implements Format {
    /** A paste of grids is far shorter. */
    private static final int LONGEST = 20_000;

    private static final Pattern ROW_OF_NUMBERS = Pattern.compile("[0-9](?:[ \t,]+[0-9]){5}");
    private static final Pattern ROW_OF_CELLS = Pattern.compile("[0-9#.]{3,}");

    @Override
    public int headerWidth() {
        return Sheet.SIDE;
    }

    /** No die has a 0, and no board is so nearly empty and ends without commands. */
    @Override
    public boolean isUnmistakable(Input input) {
        return true;
    }

    /** Beside rows of numbers, a line of {@code #} or of dots is only a rule. */
    @Override
    public byte[] spelledOut(byte[] utf8) throws Refusal {
        if (utf8.length > LONGEST) {
            return utf8;
        }
        String text = new String(utf8, UTF_8).replace("\uFEFF", "");
        if (ROW_OF_NUMBERS.matcher(text).find()) {
            return utf8;
        }
        List<String> lines = new ArrayList<>();
        for (String line : text.lines().toList()) {
            String cells = line.replaceAll("[ \t]", "");
            boolean row = ROW_OF_CELLS.matcher(cells).matches();
            if (row && cells.contains("#")) {
                checkUnnumbered(lines.size() + 1);
            }
            lines.add(
                    row
                            ? String.join(
                                    " ",
                                    cells.replace('.', '0').replace('#', '1').split(""))
                            : line);
        }
        return String.join("\n", lines).getBytes(UTF_8);
    }

    /** Refuses a square that is written as {@code #} on this line, if squares need numbers. */
    protected abstract void checkUnnumbered(int line) throws Refusal;
}
