package dicelab.diagnosis.kit;

import dicelab.Internal;
import dicelab.Resources;
import dicelab.diagnosis.KitInputs;
import dicelab.puzzle.Puzzle;
import dicelab.text.Language;
import dicelab.text.Message;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;

/** The two kits: one program in two languages, which gets a puzzle's inputs and its own words filled in. */
@Internal
public enum Kit {
    PYTHON("kit.py", "text/x-python", "    # @%s@\n", "    %s: (%s,\n        %s),\n"),
    JAVA("Kit.java", "text/x-java", "        // @%s@\n", "        {%s, %s,\n            %s},\n");

    private static final List<String> WORDS = List.of(
            "usage",
            "no-file",
            "no-language",
            "no-tool",
            "no-compile",
            "no-main",
            "failed",
            "running",
            "absolute",
            "reads-file",
            "skipped",
            "done");

    private final String fileName;
    private final String type;
    private final String marker;
    private final String wordsEntry;

    Kit(String fileName, String type, String marker, String wordsEntry) {
        this.fileName = fileName;
        this.type = type;
        this.marker = marker;
        this.wordsEntry = wordsEntry;
    }

    public String fileName() {
        return fileName;
    }

    public String mediaType() {
        return type + ";charset=utf-8";
    }

    /** The kit's source, for a puzzle with a generator. */
    public String source(Puzzle puzzle) {
        StringBuilder words = new StringBuilder();
        for (String key : WORDS) {
            Message message = Message.of("diagnosis.kit." + key);
            words.append(wordsEntry.formatted(
                    literal(key), literal(message.in(Language.EN)), literal(message.in(Language.KO))));
        }
        String indent =
                marker.substring(0, marker.length() - marker.stripLeading().length());
        String inputs = KitInputs.of(puzzle).stream()
                .map(input -> indent + literal(Repeats.fold(input.inputText())) + ",\n")
                .collect(Collectors.joining());
        return Resources.text("/dicelab/diagnosis/kit/" + fileName)
                .orElseThrow()
                .replace("@PUZZLE@", puzzle.id())
                .replace(marker.formatted("WORDS"), words)
                .replace(marker.formatted("INPUTS"), inputs);
    }

    /** Java's is ASCII, since javac before 18 reads a source file in the system's encoding. */
    private String literal(String text) {
        StringBuilder literal = new StringBuilder("\"");
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            switch (c) {
                case '\n' -> literal.append("\\n");
                case '"', '\\' -> literal.append('\\').append(c);
                default ->
                    literal.append(
                            c > '~' && this == JAVA ? "\\u" + HexFormat.of().toHexDigits(c) : c);
            }
        }
        return literal.append('"').toString();
    }
}
