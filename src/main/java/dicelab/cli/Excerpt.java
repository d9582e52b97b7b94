package dicelab.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** A program's text, made fit for a terminal. */
final class Excerpt {
    private static final int FIRST_LINES = 14;
    private static final int LAST_LINES = 6;
    private static final int LINE_LENGTH = 200;

    private Excerpt() {}

    /** The start and the end, each line with its line end. */
    static String of(String text) {
        List<String> lines = new ArrayList<>(text.stripTrailing().lines().toList());
        if (lines.size() > FIRST_LINES + LAST_LINES + 1) {
            lines.subList(FIRST_LINES, lines.size() - LAST_LINES).clear();
            lines.add(FIRST_LINES, "…");
        }
        return lines.stream().map(line -> ofLine(line) + "\n").collect(Collectors.joining());
    }

    /** Its start, without the control characters that would garble a terminal. */
    static String ofLine(String line) {
        StringBuilder excerpt = new StringBuilder();
        line.codePoints()
                .limit(LINE_LENGTH)
                .map(c -> Character.isISOControl(c) && c != '\t' ? '?' : c)
                .forEach(excerpt::appendCodePoint);
        return excerpt + (line.codePointCount(0, line.length()) > LINE_LENGTH ? "…" : "");
    }
}
