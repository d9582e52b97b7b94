package dicelab.classroom;

import dicelab.Internal;
import dicelab.classroom.ClassRefusal.Reason;
import dicelab.puzzle.Question;
import dicelab.store.ClassReader;
import dicelab.store.StoredClass;
import dicelab.store.StoredClass.Pupil;
import dicelab.store.StoredClass.Vote;
import dicelab.store.StoredClass.Work;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/**
 * A pupil in a class.
 *
 * @param secret what the pupil's cookie holds
 */
@Internal
public record Seat(Classroom room, Pupil pupil, String secret) {

    /** Makes or changes the pupil's one vote. A part that is empty keeps its earlier choice. */
    public void vote(int number, Question question, List<String> choices) {
        room.apply(rows -> {
            requireSeated(rows);
            requireOpen(rows.before(), number);
            List<String> guess = new ArrayList<>(choices);
            rows.vote(number, pupil.number()).ifPresent(earlier -> {
                for (int part = 0; part < guess.size(); part++) {
                    if (guess.get(part).isEmpty()) {
                        guess.set(part, earlier.guess().get(part));
                    }
                }
            });
            rows.put(new Vote(number, pupil.number(), guess, grade(question, guess)));
        });
    }

    /** Gives the hand-in's number. The source may be empty. */
    public long handIn(Work work, String source) {
        String checked = ClassLimits.source(source);
        return room.change(rows -> {
            requireSeated(rows);
            if (rows.handIns(pupil.number()).size() >= ClassLimits.HAND_INS_A_PUPIL) {
                throw new ClassRefusal(Reason.CONFLICT, "hand-ins", ClassLimits.HAND_INS_A_PUPIL);
            }
            return rows.addHandIn(pupil.number(), Instant.now(), work, checked);
        });
    }

    public static void requireOpen(StoredClass state, long question) {
        Integer open = state.question();
        if (open == null || open != question || state.revealed()) {
            throw new ClassRefusal(Reason.CONFLICT, "closed");
        }
    }

    /** Leaves out the secret. */
    @Override
    public String toString() {
        return "Seat " + pupil.number();
    }

    private void requireSeated(ClassReader rows) {
        if (rows.pupil(pupil.number()).isEmpty()) {
            throw ClassRefusal.noSeat();
        }
    }

    private static String grade(Question question, List<String> guess) {
        if (guess.contains("")) {
            return Vote.UNFINISHED;
        }
        long right =
                question.judge(guess).stream().filter(Question.Verdict::right).count();
        return right == guess.size() ? "right" : right > 0 ? "partly" : "wrong";
    }
}
