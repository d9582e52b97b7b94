package dicelab.diagnosis;

import dicelab.Internal;
import java.util.HashMap;
import java.util.Map;

/**
 * What is known of a program's source. The terminal has every line, a kit sends those that a trace names, and a paste
 * has none.
 *
 * @param name as a stack trace would give it, without its folder; empty if it is not known
 * @param lines by their numbers, from 1
 */
@Internal
public record StudentFile(String name, Map<Integer, String> lines) {
    public static final StudentFile UNKNOWN = new StudentFile("", Map.of());

    public static StudentFile of(String name, String source) {
        Map<Integer, String> lines = new HashMap<>();
        source.lines().forEach(line -> lines.put(lines.size() + 1, line));
        return new StudentFile(name, Map.copyOf(lines));
    }
}
