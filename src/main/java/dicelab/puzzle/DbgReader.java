package dicelab.puzzle;

import dicelab.Internal;
import dicelab.text.Message;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Follows any program, however it is wrong, by the state that it prints on {@code dbg} lines. It needs the messages {@code
 * PUZZLE.dbg.where} and {@code PUZZLE.dbg.headline}.
 */
@Internal
public interface DbgReader {
    /** One line of code to copy, for files that end in this {@code extension}. */
    record Snippet(String language, String extension, String code) {
        public static List<Snippet> inEachLanguage(
                String python, String java, String c, String cpp, String javaScript, String kotlin) {
            return List.of(
                    new Snippet("Python", ".py", python),
                    new Snippet("Java", ".java", java),
                    new Snippet("C", ".c", c),
                    new Snippet("C++", ".cpp", cpp),
                    new Snippet("JavaScript", ".js", javaScript),
                    new Snippet("Kotlin", ".kt", kotlin));
        }
    }

    /**
     * What the lines of one run show.
     *
     * @param slip the first state that no reading of them makes right; null if there is none
     * @param readable false if they do not hold what a {@link Snippet} prints
     */
    record Finding(Message sentence, @Nullable Slip slip, boolean readable) {
        public static Finding of(Slip slip) {
            return new Finding(slip.exhibit().sentence(), slip, true);
        }
    }

    /** Where they go in a program is told by {@code PUZZLE.dbg.where}. */
    List<Snippet> snippets();

    /**
     * Holds the lines against a right program's states.
     *
     * @param printsRight whether the output was right, which speaks for an unusual reading that finds no fault
     */
    Finding follow(Input input, DbgLines lines, boolean printsRight);

    /** Right values that a student can compare with their own by eye. */
    default Optional<Message> totals(Input input) {
        return Optional.empty();
    }
}
