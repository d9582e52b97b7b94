package dicelab.puzzle;

import dicelab.Internal;
import dicelab.Resources;
import dicelab.text.Language;
import dicelab.text.Message;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A reference solution, from {@code /dicelab/PUZZLE/solution/} on the class path. A comment in the file holds a {@code
 * {key}}, which is worded as {@code PUZZLE.code.KEY}, or an {@code @part}, which names the part of a step that runs the
 * line, or both.
 *
 * @param id public: it is a value of {@code code=}
 */
@Internal
public record Listing(String id, String file, List<Line> lines) {
    private static final Map<String, String> FILES = Map.of(
            "java",
            "Main.java",
            "python",
            "solution.py",
            "kotlin",
            "Main.kt",
            "cpp",
            "main.cpp",
            "java-recursive",
            "recursive/Main.java");
    private static final List<String> ORDER = List.of("java", "python", "kotlin", "cpp", "java-recursive");
    private static final Pattern ANNOTATED = Pattern.compile("(.*?)( *(?://|#) )(?:\\{([a-z]+)})? ?(?:@([a-z]+))?");
    private static final Map<String, List<Listing>> BY_PUZZLE = new ConcurrentHashMap<>();

    /** One line. Its {@code commentMark} has the spaces around it, and its {@code part} may be empty. */
    public record Line(
            String code, String commentMark, @Nullable Message comment, String part) {

        public String commentIn(Language language) {
            return comment == null ? "" : commentMark + comment.in(language);
        }
    }

    /** Those that the puzzle has a file for. */
    public static List<Listing> of(Puzzle puzzle) {
        return BY_PUZZLE.computeIfAbsent(
                puzzle.id(),
                id -> ORDER.stream().flatMap(each -> read(each, id).stream()).toList());
    }

    public static Optional<Listing> find(Puzzle puzzle, String id) {
        return of(puzzle).stream().filter(listing -> listing.id.equals(id)).findFirst();
    }

    public Message name() {
        return Message.of("result.option.code." + id);
    }

    /** The file as a reader gets it. */
    public String text(Language language) {
        return lines.stream()
                .map(line -> line.code() + line.commentIn(language) + "\n")
                .collect(Collectors.joining());
    }

    private static Optional<Listing> read(String id, String puzzle) {
        String path = Objects.requireNonNull(FILES.get(id));
        return Resources.text("/dicelab/" + puzzle + "/solution/" + path)
                .map(text -> text.lines().map(line -> line(line, puzzle)).toList())
                .map(lines -> new Listing(id, path.substring(path.indexOf('/') + 1), lines));
    }

    private static Line line(String text, String puzzle) {
        Matcher annotated = ANNOTATED.matcher(text);
        if (!annotated.matches()) {
            return new Line(text, "", null, "");
        }
        Message comment = annotated.group(3) == null ? null : Message.of(puzzle + ".code." + annotated.group(3));
        return new Line(
                annotated.group(1), annotated.group(2), comment, Objects.requireNonNullElse(annotated.group(4), ""));
    }
}
