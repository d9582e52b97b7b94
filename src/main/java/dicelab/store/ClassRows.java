package dicelab.store;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.transaction.TransactionIsolationLevel;
import org.jspecify.annotations.Nullable;

/** Takes all the classes out of a store row by row, and puts them back. */
final class ClassRows {
    private static final int ROWS_A_COMMIT = 200;

    private final Database database;
    private final List<ClassRow> pending = new ArrayList<>();
    private boolean skipping;
    private long added;

    /** Takes rows one at a time. */
    interface Sink {
        void add(ClassRow row) throws IOException;
    }

    ClassRows(Database database) {
        this.database = database;
    }

    /** Copies the rows as of one moment: a class's own, then all that belong to it. A store of version 1 has none. */
    void copyTo(Sink sink) throws IOException {
        database.read(handle -> handle.inTransaction(snapshot(), transaction -> {
            if (hasClasses(transaction)) {
                for (String id : transaction
                        .select("SELECT id FROM classroom ORDER BY opened, id")
                        .mapTo(String.class)
                        .list()) {
                    for (String table : ClassRow.TABLES.keySet()) {
                        copy(transaction, table, id, sink);
                    }
                }
            }
            return sink;
        }));
    }

    /**
     * Puts back a well-formed row, in the order of {@link #copyTo}. Of two copies of a class the later is kept whole, so
     * an old export brings no removed pupil back, and an import that was cut short may be run again.
     */
    void add(ClassRow row) {
        if (row.opensClass()) {
            commit();
            skipping = !database.write(handle -> handle.inTransaction(transaction -> start(transaction, row)));
        } else if (!skipping) {
            pending.add(row);
            if (pending.size() == ROWS_A_COMMIT) {
                commit();
            }
        }
    }

    /** Writes what is left, and counts the classes that were new to the store or later than its copy. */
    long finish() {
        commit();
        return added;
    }

    private boolean start(Handle handle, ClassRow row) {
        Object id = row.values().get("id");
        Object activity = row.values().get("activity");
        handle.execute("DELETE FROM classroom WHERE id = ? AND activity < ?", id, activity);
        added += insert(handle, row);
        return handle.select("SELECT activity = ? FROM classroom WHERE id = ?", activity, id)
                .mapTo(Boolean.class)
                .findOne()
                .orElseThrow(() -> StoreException.unusable(
                        "store.backup.taken",
                        "class",
                        String.valueOf(row.values().get("code"))));
    }

    private void commit() {
        if (!pending.isEmpty()) {
            database.write(handle -> handle.inTransaction(transaction ->
                    pending.stream().mapToInt(row -> insert(transaction, row)).sum()));
            pending.clear();
        }
    }

    private static int insert(Handle handle, ClassRow row) {
        // Nulls are left out, since PostgreSQL would want each one's type.
        List<String> names = columns(row.table()).stream()
                .filter(name -> row.values().get(name) != null)
                .toList();
        String sql = "INSERT INTO %s (%s) VALUES (%s) ON CONFLICT DO NOTHING"
                .formatted(
                        row.table(),
                        String.join(", ", names),
                        String.join(", ", Collections.nCopies(names.size(), "?")));
        return handle.execute(sql, names.stream().map(row.values()::get).toArray());
    }

    private static void copy(Handle handle, String table, String id, Sink sink) throws IOException {
        List<String> names = columns(table);
        String sql =
                "SELECT %s FROM %s WHERE %s = ? ORDER BY 2, 3".formatted(String.join(", ", names), table, names.get(0));
        handle.select(sql, id)
                .setFetchSize(ROWS_A_COMMIT)
                .map((columns, context) -> {
                    Map<String, @Nullable Object> values = new LinkedHashMap<>();
                    for (String name : names) {
                        values.put(name, columns.getObject(name));
                    }
                    return new ClassRow(table, values);
                })
                .useIterator(rows -> {
                    while (rows.hasNext()) {
                        sink.add(rows.next());
                    }
                });
    }

    private static List<String> columns(String table) {
        return Objects.requireNonNull(ClassRow.TABLES.get(table)).stream()
                .map(ClassRow::nameOf)
                .toList();
    }

    private static boolean hasClasses(Handle handle) {
        return handle.select("SELECT count(*) FROM flyway_schema_history WHERE version = '2'")
                        .mapTo(Integer.class)
                        .one()
                > 0;
    }

    /** SQLite has only the strictest level. */
    private TransactionIsolationLevel snapshot() {
        return database.engine() instanceof Sqlite
                ? TransactionIsolationLevel.SERIALIZABLE
                : TransactionIsolationLevel.REPEATABLE_READ;
    }
}
