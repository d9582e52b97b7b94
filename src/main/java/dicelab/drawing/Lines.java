package dicelab.drawing;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Breaks words into lines. An SVG file is read with fonts that we cannot measure, so widths are generous guesses. */
final class Lines {
    private static final char FIRST_WIDE_LETTER = 0x1100;

    /** Spaces, except inside a cell's name such as (1, 0). */
    private static final Pattern BREAK = Pattern.compile("\\s+(?!-?\\d+\\))");

    private Lines() {}

    /** As few lines as fit this width, and of about one length. Korean too breaks only at spaces. */
    static List<String> balanced(String words, int fontSize, int width) {
        int ems = 100 * width / fontSize;
        List<String> lines = filled(words, ems);
        while (lines.size() > 1 && ems > 0 && filled(words, ems - 100).size() == lines.size()) {
            ems -= 100;
        }
        return filled(words, ems);
    }

    /** Widths are in hundredths of an em. */
    private static List<String> filled(String words, int width) {
        List<String> lines = new ArrayList<>();
        String line = "";
        for (String word : BREAK.split(words.strip(), -1)) {
            String longer = line.isEmpty() ? word : line + " " + word;
            if (line.isEmpty() || longer.chars().map(Lines::width).sum() <= width) {
                line = longer;
            } else {
                lines.add(line);
                line = word;
            }
        }
        if (!line.isEmpty()) {
            lines.add(line);
        }
        return lines;
    }

    private static int width(int letter) {
        if (letter >= FIRST_WIDE_LETTER) {
            return 100;
        }
        if (" .,:;()fijlrt".indexOf(letter) >= 0) {
            return 36;
        }
        return "mwMW".indexOf(letter) >= 0 ? 95 : Character.isUpperCase(letter) ? 74 : 64;
    }
}
