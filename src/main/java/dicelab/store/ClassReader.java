package dicelab.store;

import dicelab.Internal;
import dicelab.store.StoredClass.Asked;
import dicelab.store.StoredClass.HandIn;
import dicelab.store.StoredClass.Pupil;
import dicelab.store.StoredClass.Vote;
import dicelab.store.StoredClass.Work;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.mapper.RowMapper;

/** The rows that belong to one class, each list oldest first. It is of use only within the call that gave it. */
@Internal
public sealed class ClassReader permits ClassWriter {
    private static final RowMapper<Pupil> PUPIL =
            (row, context) -> new Pupil(row.getLong("number"), row.getString("name"));
    private static final RowMapper<Asked> ASKED = (row, context) ->
            new Asked(row.getInt("number"), row.getString("result"), row.getString("start"), row.getInt("step"));
    private static final RowMapper<Vote> VOTE = (row, context) -> new Vote(
            row.getInt("question"),
            row.getLong("pupil"),
            List.of(row.getString("guess").split(",", -1)),
            row.getString("grade"));
    private static final RowMapper<HandIn> HAND_IN = (row, context) -> new HandIn(
            row.getLong("number"),
            row.getLong("pupil"),
            Instant.ofEpochMilli(row.getLong("handed_in")),
            new Work(
                    row.getString("diagnosis"),
                    row.getString("puzzle"),
                    row.getString("verdict"),
                    Stream.of(row.getString("mistakes").split(",", -1))
                            .filter(mistake -> !mistake.isEmpty())
                            .toList()),
            row.getBoolean("has_source"));
    private static final String HAND_INS = "SELECT number, pupil, handed_in, diagnosis, puzzle, verdict, mistakes,"
            + " source != '' AS has_source FROM hand_in WHERE class_id = ?";

    final Handle handle;
    final String id;

    ClassReader(Handle handle, String id) {
        this.handle = handle;
        this.id = id;
    }

    public List<Pupil> pupils() {
        return handle.select("SELECT * FROM pupil WHERE class_id = ? ORDER BY number", id)
                .map(PUPIL)
                .list();
    }

    public Optional<Pupil> pupil(long number) {
        return handle.select("SELECT * FROM pupil WHERE class_id = ? AND number = ?", id, number)
                .map(PUPIL)
                .findOne();
    }

    public Optional<Pupil> pupilAt(String seatHash) {
        return handle.select("SELECT * FROM pupil WHERE class_id = ? AND seat_hash = ?", id, seatHash)
                .map(PUPIL)
                .findOne();
    }

    public int joined() {
        return handle.select("SELECT count(*) FROM pupil WHERE class_id = ?", id)
                .mapTo(Integer.class)
                .one();
    }

    public List<Asked> questions() {
        return handle.select("SELECT * FROM question WHERE class_id = ? ORDER BY number", id)
                .map(ASKED)
                .list();
    }

    public List<Vote> votes() {
        return handle.select("SELECT * FROM vote WHERE class_id = ? ORDER BY question, pupil", id)
                .map(VOTE)
                .list();
    }

    public List<Vote> votes(int question) {
        return handle.select("SELECT * FROM vote WHERE class_id = ? AND question = ? ORDER BY pupil", id, question)
                .map(VOTE)
                .list();
    }

    public Optional<Vote> vote(int question, long pupil) {
        return handle.select(
                        "SELECT * FROM vote WHERE class_id = ? AND question = ? AND pupil = ?", id, question, pupil)
                .map(VOTE)
                .findOne();
    }

    /** How many have answered every part. */
    public int answered(int question) {
        String sql = "SELECT count(*) FROM vote WHERE class_id = ? AND question = ? AND grade != ?";
        return handle.select(sql, id, question, Vote.UNFINISHED)
                .mapTo(Integer.class)
                .one();
    }

    public List<HandIn> handIns() {
        return handle.select(HAND_INS + " ORDER BY number", id).map(HAND_IN).list();
    }

    public List<HandIn> handIns(long pupil) {
        return handle.select(HAND_INS + " AND pupil = ? ORDER BY number", id, pupil)
                .map(HAND_IN)
                .list();
    }

    public Optional<String> source(long handIn) {
        return handle.select("SELECT source FROM hand_in WHERE class_id = ? AND number = ?", id, handIn)
                .mapTo(String.class)
                .findOne();
    }
}
