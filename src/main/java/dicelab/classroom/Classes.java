package dicelab.classroom;

import dicelab.Internal;
import dicelab.classroom.ClassRefusal.Reason;
import dicelab.store.ClassTable;
import dicelab.store.Store;
import dicelab.store.StoredClass;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Opens, finds and ends classes. All that a class is lives in the store, so any server may take any request. */
@Internal
public final class Classes implements AutoCloseable {
    private final ClassTable table;
    private final Duration lifetime;
    private final ClassWatch watch;

    public Classes(Store store, Duration lifetime) {
        this.table = store.classes();
        this.lifetime = lifetime;
        this.watch = new ClassWatch(
                table, () -> table.deleteOpenedBefore(Instant.now().minus(lifetime)));
    }

    /** Gives the teacher's key, which is kept nowhere. */
    public String open(String title, @Nullable String set) {
        String checked = ClassLimits.title(title);
        if (table.count() >= ClassLimits.CLASSES) {
            throw new ClassRefusal(Reason.CONFLICT, "classes", ClassLimits.CLASSES);
        }
        while (true) {
            String key = Secrets.newKey();
            String keyHash = Secrets.hash(Secrets.passOf(key));
            if (table.add(Secrets.newId(), Secrets.newCode(), keyHash, checked, set, Instant.now())) {
                return key;
            }
        }
    }

    public Optional<Classroom> withKey(String key) {
        return withPass(Secrets.passOf(key));
    }

    public Optional<Classroom> withPass(String pass) {
        return unexpired(table.withKeyHash(Secrets.hash(pass)));
    }

    public Optional<Classroom> withCode(String typed) {
        String code = Secrets.spelled(typed);
        return Secrets.isCode(code) ? unexpired(table.withCode(code)) : Optional.empty();
    }

    public Duration lifetime() {
        return lifetime;
    }

    @Override
    public void close() {
        watch.close();
    }

    /** A class ends on time, though its rows may wait for the next sweep. */
    private Optional<Classroom> unexpired(Optional<StoredClass> found) {
        return found.map(stored -> new Classroom(stored, stored.opened().plus(lifetime), table, watch))
                .filter(room -> room.expires().isAfter(Instant.now()));
    }
}
