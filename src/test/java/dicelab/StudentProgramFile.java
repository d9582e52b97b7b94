package dicelab;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dicelab.puzzle.Puzzle;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;

/** A right program from {@code student-programs.txt}, which a test may give another name, style or bug. */
public record StudentProgramFile(Puzzle puzzle, String name, String text, Charset charset) {
    public static final Charset CP949 = Charset.forName("x-windows-949");

    private static final Map<String, String> TOOLS =
            Map.of("py", "python3", "java", "javac", "c", "gcc", "cpp", "g++", "js", "node", "kt", "kotlinc");

    /** Such as {@code stacking.py}. The test skips where the language's tool is missing. */
    public static StudentProgramFile of(String name) {
        String[] parts = name.split("\\.");
        Programs.require(TOOLS.get(parts[1]));
        try (InputStream all = StudentProgramFile.class.getResourceAsStream("student-programs.txt")) {
            String text = Stream.of(new String(all.readAllBytes(), UTF_8).split("(?m)^--- "))
                    .filter(section -> section.startsWith(name + "\n"))
                    .findFirst()
                    .orElseThrow()
                    .substring(name.length() + 1);
            return new StudentProgramFile(Registry.PUZZLES.find(parts[0]).orElseThrow(), name, text, UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** With some code, which must be there, replaced. */
    public StudentProgramFile with(String code, String replacement) {
        assertThat(text).contains(code);
        return new StudentProgramFile(puzzle, name, text.replace(code, replacement), charset);
    }

    public StudentProgramFile named(String other) {
        return new StudentProgramFile(puzzle, other, text, charset);
    }

    /** As an editor on Windows saves it, with CRLF. */
    public StudentProgramFile savedAs(Charset other, String firstLine) {
        return new StudentProgramFile(puzzle, name, (firstLine + text).replace("\n", "\r\n"), other);
    }

    /** The number of the first line that holds this code. */
    public int lineOf(String code) {
        return text.substring(0, text.indexOf(code) + 1).split("\n", -1).length;
    }

    /** Returns the file's path. A URI can name a Hangul file in any locale. */
    public String writeTo(Path folder) throws IOException {
        Path file = Path.of(
                URI.create(folder.toUri() + URLEncoder.encode(name, UTF_8).replace("+", "%20")));
        Files.write(file, text.getBytes(charset));
        return folder + File.separator + name;
    }
}
