package dicelab.store;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A row of any of the classes' tables, for an export.
 *
 * @param values by column: a string, a whole number, or null
 */
record ClassRow(String table, Map<String, @Nullable Object> values) implements BackupRow {
    static final String CLASSROOM = "classroom";

    /** Each table's columns, a table after those that it refers to. {@code #} marks a number, {@code ?} what may be null. */
    static final Map<String, List<String>> TABLES = tables(
            CLASSROOM
                    + " id code key_hash title set_id? opened# version# activity# joining# item# caption result? start?"
                    + " step# options page? question#? revealed#",
            "pupil class_id number# seat_hash name",
            "question class_id number# result start? step#",
            "vote class_id question# pupil# guess grade",
            "hand_in class_id number# pupil# handed_in# diagnosis puzzle verdict mistakes source");

    static String nameOf(String column) {
        return column.replace("#", "").replace("?", "");
    }

    boolean opensClass() {
        return table.equals(CLASSROOM);
    }

    /** The id of the class that a well-formed row belongs to. */
    String classId() {
        return String.valueOf(values.get(opensClass() ? "id" : "class_id"));
    }

    /** Whether it has just the columns of a known table, each with a value of its type. */
    boolean isWellFormed() {
        List<String> columns = TABLES.get(table);
        return columns != null
                && columns.size() == values.size()
                && columns.stream().allMatch(this::fits);
    }

    private boolean fits(String column) {
        Object value = values.get(nameOf(column));
        if (value == null) {
            return column.contains("?") && values.containsKey(nameOf(column));
        }
        return column.contains("#") ? value instanceof Integer || value instanceof Long : value instanceof String;
    }

    private static Map<String, List<String>> tables(String... lines) {
        Map<String, List<String>> tables = new LinkedHashMap<>();
        for (String line : lines) {
            List<String> words = List.of(line.split(" ", -1));
            tables.put(words.get(0), words.subList(1, words.size()));
        }
        return Collections.unmodifiableMap(tables);
    }
}
