package dicelab.classroom;

import dicelab.Internal;
import dicelab.classroom.ClassRefusal.Reason;
import dicelab.store.ClassReader;
import dicelab.store.ClassTable;
import dicelab.store.ClassWriter;
import dicelab.store.StoredClass;
import dicelab.store.StoredClass.Asked;
import dicelab.store.StoredClass.Pupil;
import dicelab.store.StoredClass.Shown;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;

/** One class, for the length of a request. Each change is judged by the class as it then stands, not as it was read. */
@Internal
public final class Classroom {
    private final StoredClass state;
    private final Instant expires;
    private final ClassTable table;
    private final ClassWatch watch;

    Classroom(StoredClass state, Instant expires, ClassTable table, ClassWatch watch) {
        this.state = state;
        this.expires = expires;
        this.table = table;
        this.watch = watch;
    }

    /** As it was when the class was found. */
    public StoredClass state() {
        return state;
    }

    public Instant expires() {
        return expires;
    }

    /** Holds a connection meanwhile, so it should do nothing but read. */
    public <T> T read(Function<ClassReader, T> reading) {
        return table.read(state.id(), reading);
    }

    /** Completes when either counter has passed its value, the class is gone, or the longest wait is over. */
    public CompletableFuture<?> changeAfter(long version, long activity) {
        return watch.after(state.id(), version, activity);
    }

    public Optional<Seat> seat(String typed) {
        String secret = Secrets.spelled(typed);
        return read(rows -> rows.pupilAt(Secrets.hash(secret))).map(pupil -> new Seat(this, pupil, secret));
    }

    /** A name that is taken gets a number after it. */
    public Seat join(String typed) {
        String name = ClassLimits.name(typed);
        String secret = Secrets.newSeat();
        Pupil pupil = change(rows -> {
            if (!rows.before().joining()) {
                throw new ClassRefusal(Reason.FORBIDDEN, "joining");
            }
            List<Pupil> others = rows.pupils();
            if (others.size() >= ClassLimits.PUPILS) {
                throw new ClassRefusal(Reason.CONFLICT, "pupils", ClassLimits.PUPILS);
            }
            return rows.addPupil(Secrets.hash(secret), unlike(others, name));
        });
        return new Seat(this, pupil, secret);
    }

    public void show(Shown shown) {
        apply(rows -> rows.show(shown));
    }

    /**
     * Asks for the step after the one that {@link #state} shows, which must have one. To ask it again closes the first
     * vote and keeps it, unless that has only just opened and is empty, as after a double press.
     */
    public void ask() {
        Shown shown = state.shown();
        String result = Objects.requireNonNull(shown.result());
        apply(rows -> {
            StoredClass now = rows.before();
            if (!now.shown().equals(shown)) {
                throw new ClassRefusal(Reason.CONFLICT, "moved");
            }
            int asked = rows.questions().size();
            if (now.isAsking() && rows.votes(asked).isEmpty()) {
                return;
            }
            if (asked >= ClassLimits.QUESTIONS) {
                throw new ClassRefusal(Reason.CONFLICT, "questions", ClassLimits.QUESTIONS);
            }
            rows.ask(new Asked(asked + 1, result, shown.start(), shown.step() + 1));
        });
    }

    public void reveal() {
        apply(rows -> {
            if (rows.before().question() == null) {
                throw new ClassRefusal(Reason.CONFLICT, "no-question");
            }
            if (rows.before().isAsking()) {
                rows.reveal();
            }
        });
    }

    public void allowJoining(boolean allowed) {
        apply(rows -> rows.allowJoining(allowed));
    }

    public void rename(long pupil, String typed) {
        String name = ClassLimits.name(typed);
        apply(rows -> {
            List<Pupil> others = new ArrayList<>(rows.pupils());
            if (!others.removeIf(each -> each.number() == pupil)) {
                throw new ClassRefusal(Reason.UNKNOWN, "no-pupil");
            }
            rows.rename(pupil, unlike(others, name));
        });
    }

    public void remove(long pupil) {
        apply(rows -> rows.remove(pupil));
    }

    public void delete() {
        table.delete(state.id());
        watch.lookNow();
    }

    <T> T change(Function<ClassWriter, T> change) {
        T result = table.change(state.id(), change).orElseThrow(ClassRefusal::noClass);
        watch.lookNow();
        return result;
    }

    void apply(Consumer<ClassWriter> change) {
        change(rows -> {
            change.accept(rows);
            return true;
        });
    }

    private static String unlike(List<Pupil> others, String name) {
        Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        others.forEach(other -> taken.add(other.name()));
        String free = name;
        for (int number = 2; taken.contains(free); number++) {
            free = name + " (" + number + ")";
        }
        return free;
    }
}
