package dicelab.input;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** A seeded mix of the ways in which an input gets dressed up on its way to us. */
final class Disguise {
    private static final String[] TITLES = {
        "예제 입력 1 복사",
        "Sample Input 2",
        "[백준] 2116번 주사위 쌓기",
        "14499 주사위 굴리기",
        "Input:",
        "1. 입력",
        "N M x y K",
        "2025. 3. 5. 14:22",
        "Test case #3",
        "<입력>",
        "3번째 반례입니다"
    };
    private static final String[] COMMENTS = {" # 3", " // row 1", " <- 여기 4", " /* 1 2 */", " -- 5"};
    private static final String[] NOTES = {" # 3", "// 2", " 맨 아래", " (2번째)", " - first", " % 4 4"};
    private static final String[] PROSE = {"오른쪽은 1, 왼쪽은 2", "a b c d e f", "Why is it 3?", "1번이 틀립니다", "east: 1"};
    private static final String[] PREFIXES = {
        "# ", "#", "// ", "//", " * ", "-- ", "; ", "% ", "> ", ">> ", "REM ", "\t", "  "
    };
    private static final String[] SEPARATORS = {
        " ", "  ", "\t", ",", ", ", ";", " | ", "\u00a0", "\u3000", " \u200b", "\",\""
    };
    private static final String[][] WRAPPERS = {
        {"```text", "```"},
        {"/*", "*/"},
        {"'''", "'''"},
        {"<!--", "-->"},
        {"<pre><code>", "</code></pre>"},
        {"[code]", "[/code]"}
    };
    private static final String[][] BRACKETS = {
        {"[", "],"}, {"(", ")"}, {"{", "},"}, {"| ", " |"}, {"", ",,,"}, {"\"", "\""}
    };

    private final Random random;

    Disguise(long seed) {
        random = new Random(seed);
    }

    /** The rows of an input, each a list of values, and its output, as bytes that a person might send. */
    byte[] of(List<List<String>> rows, String output) {
        List<String> lines = new ArrayList<>();
        sometimes(() -> lines.add(oneOf(TITLES)));
        String[] wrapper = random.nextInt(3) == 0 ? oneOf(WRAPPERS) : new String[] {"", ""};
        lines.add(wrapper[0]);
        lines.addAll(dressed(rows));
        lines.add(wrapper[1]);
        sometimes(() -> {
            sometimes(() -> lines.add(oneOf(new String[] {"예제 출력 1", "Output:", "정답"})));
            lines.addAll(output.lines().toList());
        });
        sometimes(() -> lines.add(oneOf(PROSE)));
        lines.removeIf(String::isEmpty);
        String prefix = random.nextBoolean() ? oneOf(PREFIXES) : "";
        lines.replaceAll(line -> prefix + line);
        String lineEnd = oneOf(new String[] {"\n", "\r\n", "\r", "\n\n", " \r\n\r\n"});
        return encoded(String.join(lineEnd, lines) + (random.nextBoolean() ? lineEnd : ""));
    }

    private List<String> dressed(List<List<String>> rows) {
        String separator = random.nextBoolean() ? " " : oneOf(SEPARATORS);
        String[] brackets = random.nextInt(3) == 0 ? oneOf(BRACKETS) : new String[] {"", ""};
        boolean notes = random.nextInt(3) == 0;
        boolean wide = random.nextInt(6) == 0;
        List<String> lines = new ArrayList<>();
        for (List<String> row : rows) {
            String values = String.join(separator, row);
            // Without a comment mark, one number and some words after a list are taken for a sentence.
            boolean lone = row.size() == 1 && !lines.isEmpty();
            String note = notes && !row.isEmpty() && random.nextBoolean() ? oneOf(lone ? COMMENTS : NOTES) : "";
            lines.add(brackets[0] + (wide ? fullWidth(values) : values) + brackets[1] + note);
        }
        return lines;
    }

    private byte[] encoded(String text) {
        Charset charset =
                Charset.forName(oneOf(new String[] {"UTF-8", "UTF-8", "UTF-16LE", "UTF-16BE", "x-windows-949"}));
        if (!charset.newEncoder().canEncode(text)) {
            return text.getBytes(Charset.forName("UTF-16"));
        }
        return (charset.name().startsWith("UTF") && random.nextBoolean() ? "\ufeff" + text : text).getBytes(charset);
    }

    private static String fullWidth(String text) {
        StringBuilder wide = new StringBuilder();
        text.chars().forEach(each -> wide.append((char) (each >= '0' && each <= '9' ? each - '0' + '０' : each)));
        return wide.toString();
    }

    private void sometimes(Runnable change) {
        if (random.nextBoolean()) {
            change.run();
        }
    }

    private <T> T oneOf(T[] choices) {
        return choices[random.nextInt(choices.length)];
    }
}
