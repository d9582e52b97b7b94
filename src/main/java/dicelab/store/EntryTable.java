package dicelab.store;

import java.io.IOException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Optional;
import java.util.function.Supplier;
import org.jdbi.v3.core.Handle;

/** The table of entries, in SQL that both engines run. Each write is one statement, and so is all or nothing. */
final class EntryTable {
    /** What came of offering content an ID. */
    enum Claim {
        ADDED,
        ALREADY_THERE,
        /** Other content has the ID, and keeps it. */
        TAKEN
    }

    /** Takes rows one at a time. */
    interface Sink {
        void add(EntryRow row) throws IOException;
    }

    private final Database database;
    private final long maxStoreMb;

    EntryTable(Database database, long maxStoreMb) {
        this.database = database;
        this.maxStoreMb = maxStoreMb;
    }

    Optional<CompressedContent> find(Kind kind, String id) {
        return database.read(handle -> handle.select(
                        "SELECT puzzle, sha256, size, gzip FROM entry WHERE kind = ? AND id = ?", kind.code(), id)
                .map((columns, context) -> compressed(columns))
                .findOne());
    }

    Optional<Integer> size(Kind kind, String id) {
        return database.read(
                handle -> handle.select("SELECT size FROM entry WHERE kind = ? AND id = ?", kind.code(), id)
                        .map((columns, context) -> Math.max(0, columns.getInt("size")))
                        .findOne());
    }

    /** Reads from the table itself, which a mere {@code SELECT 1} would not. */
    void touch() {
        database.read(handle -> handle.select("SELECT id FROM entry LIMIT 1")
                .mapTo(String.class)
                .findOne());
    }

    /** Copies every row as of one moment, inputs before the diagnoses that refer to them. */
    void copyTo(Sink sink) throws IOException {
        String sql = "SELECT kind, id, puzzle, sha256, size, gzip FROM entry ORDER BY kind DESC, id DESC";
        // Outside a transaction, PostgreSQL's driver would fetch the whole table at once.
        database.read(handle -> handle.inTransaction(transaction -> transaction
                .select(sql)
                .setFetchSize(1)
                .map((columns, context) -> row(columns))
                .withIterator(rows -> {
                    while (rows.hasNext()) {
                        sink.add(rows.next());
                    }
                    return sink;
                })));
    }

    /** Stores content under an ID unless that is taken. A damaged copy of the same content is mended. */
    Claim claim(Kind kind, String id, String sha256, Supplier<CompressedContent> content) {
        Optional<CompressedContent> held = find(kind, id);
        if (held.isEmpty()) {
            EntryRow row = new EntryRow(kind, id, content.get());
            // If another writer came first, look again at what it stored.
            return database.write(handle -> insert(handle, row))
                    ? Claim.ADDED
                    : claim(kind, id, sha256, row::compressed);
        }
        if (held.get().unpack().isPresent()) {
            return held.get().sha256().equals(sha256) ? Claim.ALREADY_THERE : Claim.TAKEN;
        }
        if (!held.get().sha256().equals(sha256)) {
            return Claim.TAKEN;
        }
        EntryRow row = new EntryRow(kind, id, content.get());
        database.write(handle -> mend(handle, row));
        return Claim.ADDED;
    }

    private boolean insert(Handle handle, EntryRow row) {
        CompressedContent compressed = row.compressed();
        database.requireRoom(handle, compressed.gzip().length, maxStoreMb);
        String sql = "INSERT INTO entry (puzzle, size, gzip, kind, id, sha256) VALUES (?, ?, ?, ?, ?, ?)"
                + " ON CONFLICT (kind, id) DO NOTHING";
        return execute(handle, sql, row);
    }

    private static boolean mend(Handle handle, EntryRow row) {
        String sql = "UPDATE entry SET puzzle = ?, size = ?, gzip = ? WHERE kind = ? AND id = ? AND sha256 = ?";
        return execute(handle, sql, row);
    }

    private static boolean execute(Handle handle, String sql, EntryRow row) {
        CompressedContent compressed = row.compressed();
        Object[] values = {
            compressed.puzzle(),
            compressed.size(),
            compressed.gzip(),
            row.kind().code(),
            row.id(),
            compressed.sha256()
        };
        return handle.execute(sql, values) == 1;
    }

    private static EntryRow row(ResultSet columns) throws SQLException {
        String kind = columns.getString("kind");
        String id = columns.getString("id");
        return new EntryRow(
                Kind.of(kind).orElseThrow(() -> StoreException.unusable("store.fault.entry", kind, id)),
                id,
                compressed(columns));
    }

    private static CompressedContent compressed(ResultSet columns) throws SQLException {
        return new CompressedContent(
                columns.getString("puzzle"),
                columns.getString("sha256"),
                columns.getInt("size"),
                columns.getBytes("gzip"));
    }
}
