package dicelab.store;

import dicelab.Internal;
import dicelab.store.StoredClass.Shown;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.HandleCallback;
import org.jspecify.annotations.Nullable;

/** The classes. As with links, a write is on disk when it returns, and the store's files are checked on both sides of it. */
@Internal
public final class ClassTable {
    private final Database database;
    private final long maxStoreMb;
    private final Runnable requireInPlace;

    ClassTable(Database database, long maxStoreMb, Runnable requireInPlace) {
        this.database = database;
        this.maxStoreMb = maxStoreMb;
        this.requireInPlace = requireInPlace;
    }

    /** A class's two counters. */
    public record Counters(long version, long activity) {}

    /** False if the code is taken. */
    public boolean add(String id, String code, String keyHash, String title, @Nullable String set, Instant opened) {
        String sql = "INSERT INTO classroom (id, code, key_hash, title, set_id, opened, version, activity, joining,"
                + " item, caption, step, options, revealed) VALUES (?, ?, ?, ?, ?, ?, 1, 1, 1, 0, '', 0, '', 0)"
                + " ON CONFLICT DO NOTHING";
        return write(handle -> {
            database.requireRoom(handle, title.length(), maxStoreMb);
            return handle.execute(sql, id, code, keyHash, title, set, opened.toEpochMilli()) == 1;
        });
    }

    public Optional<StoredClass> withCode(String code) {
        return database.read(handle -> find(handle, "code", code));
    }

    public Optional<StoredClass> withKeyHash(String keyHash) {
        return database.read(handle -> find(handle, "key_hash", keyHash));
    }

    public int count() {
        return database.read(handle -> handle.select("SELECT count(*) FROM classroom")
                .mapTo(Integer.class)
                .one());
    }

    /** By id, for those of the classes that are still there. */
    public Map<String, Counters> counters(Collection<String> ids) {
        return database.read(handle -> handle.createQuery(
                        "SELECT id, version, activity FROM classroom WHERE id IN (<ids>)")
                .bindList("ids", List.copyOf(ids))
                .map((row, context) ->
                        Map.entry(row.getString("id"), new Counters(row.getLong("version"), row.getLong("activity"))))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)));
    }

    public <T> T read(String id, Function<ClassReader, T> reading) {
        return database.read(handle -> reading.apply(new ClassReader(handle, id)));
    }

    /**
     * Makes a change that is all or nothing, while no other server or thread changes this class. An exception undoes it.
     * Empty if the class is gone.
     */
    public <T> Optional<T> change(String id, Function<ClassWriter, T> change) {
        return write(handle -> handle.inTransaction(transaction -> {
            // Writing first takes the lock, on either engine.
            transaction.execute("UPDATE classroom SET activity = activity + 1 WHERE id = ?", id);
            return find(transaction, "id", id)
                    .map(locked -> change.apply(new ClassWriter(
                            transaction, locked, bytes -> database.requireRoom(transaction, bytes, maxStoreMb))));
        }));
    }

    /** With its pupils, questions, votes and hand-ins. */
    public void delete(String id) {
        erase("DELETE FROM classroom WHERE id = ?", id);
    }

    public void deleteOpenedBefore(Instant time) {
        erase("DELETE FROM classroom WHERE opened < ?", time.toEpochMilli());
    }

    private void erase(String sql, Object value) {
        write(handle -> {
            boolean any = handle.execute(sql, value) > 0;
            if (any && database.engine() instanceof Sqlite) {
                // The log still holds the rows as they were.
                handle.select("PRAGMA wal_checkpoint(TRUNCATE)")
                        .mapTo(Integer.class)
                        .one();
            }
            return any;
        });
    }

    private <T> T write(HandleCallback<T, RuntimeException> work) {
        requireInPlace.run();
        T result = database.write(work);
        requireInPlace.run();
        return result;
    }

    private static Optional<StoredClass> find(Handle handle, String column, String value) {
        return handle.select("SELECT * FROM classroom WHERE " + column + " = ?", value)
                .map((row, context) -> storedClass(row))
                .findOne();
    }

    private static StoredClass storedClass(ResultSet row) throws SQLException {
        int question = row.getInt("question");
        return new StoredClass(
                row.getString("id"),
                row.getString("code"),
                row.getString("title"),
                row.getString("set_id"),
                Instant.ofEpochMilli(row.getLong("opened")),
                row.getLong("version"),
                row.getLong("activity"),
                row.getInt("joining") == 1,
                new Shown(
                        row.getInt("item"),
                        row.getString("caption"),
                        row.getString("result"),
                        row.getString("start"),
                        row.getInt("step"),
                        row.getString("options"),
                        row.getString("page")),
                question == 0 ? null : question,
                row.getInt("revealed") == 1);
    }
}
