package dicelab.store;

import dicelab.Internal;
import java.util.Optional;

/**
 * Keeps content for ever under an ID made from its hash. Many threads, and many servers, may share one store. Every
 * method but {@link #answers} throws {@link StoreException} when the database fails.
 */
public final class Store implements AutoCloseable {
    private final Database database;
    private final EntryTable rows;
    private final ClassTable classes;
    private final Optional<Rescue> rescue;

    private Store(Database database, long maxStoreMb) {
        this.database = database;
        this.rows = new EntryTable(database, maxStoreMb);
        this.classes = new ClassTable(database, maxStoreMb, this::requireInPlace);
        this.rescue = database.engine() instanceof Sqlite sqlite
                ? Optional.of(Rescue.start(database, sqlite))
                : Optional.empty();
    }

    /** Makes the store if there is none. A damaged, foreign or newer database is refused and left untouched. */
    public static Store open(StoreSettings settings) {
        return new Store(Database.open(Engine.of(settings)), settings.maxStoreMb());
    }

    /** Returns the ID once the content is on disk. Content that is there already needs no room, and keeps its ID. */
    public String put(Kind kind, String puzzle, byte[] content) {
        requireInPlace();
        String sha256 = CompressedContent.hash(puzzle, content);
        for (String id : Ids.candidates(sha256)) {
            if (rows.claim(kind, id, sha256, () -> CompressedContent.of(puzzle, sha256, content))
                    != EntryTable.Claim.TAKEN) {
                // After the commit too, and for content that was there already: it may be there no longer.
                requireInPlace();
                return id;
            }
        }
        throw DatabaseFault.DAMAGED.at(database.engine(), "every ID of " + sha256 + " is taken");
    }

    /** The entry with this ID, in either case. Its content has been checked against its hash. */
    public Optional<Entry> find(Kind kind, String id) {
        return Ids.normalize(id)
                .flatMap(canonical -> rows.find(kind, canonical)
                        .map(compressed -> new EntryRow(kind, canonical, compressed).entry()));
    }

    /** How many bytes {@link #find} would give, without fetching them. */
    public Optional<Integer> size(Kind kind, String id) {
        return Ids.normalize(id).flatMap(canonical -> rows.size(kind, canonical));
    }

    /** Unlike entries, classes change, and are deleted. */
    @Internal
    public ClassTable classes() {
        return classes;
    }

    /** Whether the store can be read at this moment, and its files are where the next start will look. */
    public boolean answers() {
        try {
            requireInPlace();
            rows.touch();
            return true;
        } catch (StoreException e) {
            return false;
        }
    }

    @Override
    public void close() {
        rescue.ifPresent(Rescue::close);
        database.close();
    }

    /** The cause is left to the rescue, which logs it once. */
    private void requireInPlace() {
        if (database.files().loss().isPresent()) {
            rescue.ifPresent(Rescue::hurry);
            throw StoreException.unusable("store.lost.refused");
        }
    }
}
