package dicelab.store;

import dicelab.Internal;
import dicelab.store.StoredClass.Asked;
import dicelab.store.StoredClass.Pupil;
import dicelab.store.StoredClass.Shown;
import dicelab.store.StoredClass.Vote;
import dicelab.store.StoredClass.Work;
import java.time.Instant;
import java.util.Arrays;
import java.util.function.LongConsumer;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/** One change to a class, which is locked meanwhile. What pupils can see of it raises the class's version. */
@Internal
public final class ClassWriter extends ClassReader {
    private final StoredClass before;
    private final LongConsumer requireRoom;

    ClassWriter(Handle handle, StoredClass before, LongConsumer requireRoom) {
        super(handle, before.id());
        this.before = before;
        this.requireRoom = requireRoom;
    }

    /** The class as this change found it. */
    public StoredClass before() {
        return before;
    }

    /** Ends any question. */
    public void show(Shown shown) {
        publish(
                "item = ?, caption = ?, result = ?, start = ?, step = ?, options = ?, page = ?, question = NULL, revealed = 0",
                shown.item(),
                shown.caption(),
                shown.result(),
                shown.start(),
                shown.step(),
                shown.options(),
                shown.page());
    }

    public void ask(Asked asked) {
        handle.execute(
                "INSERT INTO question (class_id, number, result, start, step) VALUES (?, ?, ?, ?, ?)",
                id,
                asked.number(),
                asked.result(),
                asked.start(),
                asked.step());
        publish("question = ?, revealed = 0", asked.number());
    }

    public void reveal() {
        publish("revealed = 1");
    }

    public void allowJoining(boolean allowed) {
        publish("joining = ?", allowed ? 1 : 0);
    }

    public Pupil addPupil(String seatHash, String name) {
        requireRoom.accept(name.length());
        handle.execute(
                "INSERT INTO pupil (class_id, number, seat_hash, name) VALUES (?, ?, ?, ?)",
                id,
                before.activity(),
                seatHash,
                name);
        return new Pupil(before.activity(), name);
    }

    public void rename(long pupil, String name) {
        handle.execute("UPDATE pupil SET name = ? WHERE class_id = ? AND number = ?", name, id, pupil);
        publish();
    }

    /** With their votes and hand-ins. */
    public void remove(long pupil) {
        handle.execute("DELETE FROM pupil WHERE class_id = ? AND number = ?", id, pupil);
        publish();
    }

    /** Replaces the pupil's earlier vote. A full store still takes it: a lesson must not stop halfway. */
    public void put(Vote vote) {
        handle.execute(
                "INSERT INTO vote (class_id, question, pupil, guess, grade) VALUES (?, ?, ?, ?, ?)"
                        + " ON CONFLICT (class_id, question, pupil) DO UPDATE SET guess = excluded.guess, grade = excluded.grade",
                id,
                vote.question(),
                vote.pupil(),
                String.join(",", vote.guess()),
                vote.grade());
    }

    /** Gives its number. */
    public long addHandIn(long pupil, Instant time, Work work, String source) {
        requireRoom.accept(source.length());
        handle.execute(
                "INSERT INTO hand_in (class_id, number, pupil, handed_in, diagnosis, puzzle, verdict, mistakes, source)"
                        + " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                id,
                before.activity(),
                pupil,
                time.toEpochMilli(),
                work.diagnosis(),
                work.puzzle(),
                work.verdict(),
                String.join(",", work.mistakes()),
                source);
        return before.activity();
    }

    private void publish() {
        handle.execute("UPDATE classroom SET version = version + 1 WHERE id = ?", id);
    }

    private void publish(String assignments, @Nullable Object... values) {
        @Nullable Object[] withId = Arrays.copyOf(values, values.length + 1);
        withId[values.length] = id;
        handle.execute("UPDATE classroom SET version = version + 1, " + assignments + " WHERE id = ?", withId);
    }
}
