package dicelab.cli.program;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A student's file, decoded, with LF line ends. Every edit of its copy keeps each line where it was.
 *
 * @param name without its folder
 */
record SourceFile(String name, SourceLanguage language, String text) {
    private static final int MAX_BYTES = 4 << 20;
    private static final String STRING =
            "\"\"\".*?\"\"\"|'''.*?'''|`[^`]*+`" + "|\"(?:[^\"\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\n]++|\\\\.)*+'";
    private static final Pattern HASH_COMMENTS = Pattern.compile("(#[^\n]*)|" + STRING, Pattern.DOTALL);
    private static final Pattern SLASH_COMMENTS = Pattern.compile("(//[^\n]*|/\\*.*?\\*/)|" + STRING, Pattern.DOTALL);

    /**
     * A string in the code.
     *
     * @param before the code to its left, on its line
     */
    record Literal(String value, int line, String before) {}

    static SourceFile read(String argument) throws CannotRun {
        byte[] bytes;
        String path;
        try (InputStream in = Files.newInputStream(FileNames.ofArgument(argument))) {
            bytes = in.readNBytes(MAX_BYTES + 1);
            path = FileNames.textOf(FileNames.ofArgument(argument));
        } catch (IOException e) {
            throw new CannotRun("no-file", argument);
        }
        String name = path.substring(path.lastIndexOf('/') + 1);
        SourceLanguage language = SourceLanguage.of(name).orElseThrow(() -> new CannotRun("no-language", name));
        if (bytes.length > MAX_BYTES) {
            throw new CannotRun("too-large", name, MAX_BYTES >> 20);
        }
        boolean utf16 = bytes.length > 1 && (bytes[0] & 0xFE) == 0xFE && (bytes[1] & 0xFE) == 0xFE;
        String text = utf16 ? new String(bytes, StandardCharsets.UTF_16) : ProgramText.decode(bytes);
        return new SourceFile(name, language, text.replaceFirst("^\uFEFF", "").replaceAll("\r\n?", "\n"));
    }

    List<Literal> literals() {
        return commentsAndStrings()
                .results()
                .filter(found -> found.group(1) == null)
                .map(this::literal)
                .toList();
    }

    private Literal literal(MatchResult found) {
        String above = text.substring(0, found.start());
        String before = above.substring(above.lastIndexOf('\n') + 1);
        String written = text.substring(found.start() + 1, found.end() - 1);
        int line = (int) above.chars().filter(c -> c == '\n').count() + 1;
        return new Literal(before.endsWith("r") ? written : unescape(written), line, before);
    }

    /** The escapes that turn up in Windows paths, on purpose or not. */
    static String unescape(String written) {
        return Pattern.compile("\\\\[\\\\tnr]")
                .matcher(written)
                .replaceAll(escape -> Matcher.quoteReplacement(escape.group().translateEscapes()));
    }

    /** The text with spaces in place of its comments and strings. */
    String code() {
        return commentsAndStrings().replaceAll(found -> " ".repeat(found.end() - found.start()));
    }

    boolean hasCode(String regex) {
        return Pattern.compile(regex).matcher(code()).find();
    }

    /** Replaces the matches that are outside comments and strings. */
    SourceFile replaceCode(String regex, String replacement) {
        StringBuilder edited = new StringBuilder();
        int from = 0;
        for (Matcher match = Pattern.compile(regex).matcher(code()); match.find(); from = match.end()) {
            edited.append(text, from, match.start()).append(replacement);
        }
        return withText(edited + text.substring(from));
    }

    SourceFile withText(String edited) {
        return new SourceFile(name, language, edited);
    }

    private Matcher commentsAndStrings() {
        return (language == SourceLanguage.PYTHON ? HASH_COMMENTS : SLASH_COMMENTS).matcher(text);
    }
}
