package dicelab.store;

import dicelab.Internal;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A class as it stood when it was read.
 *
 * @param version counts the changes that pupils see
 * @param activity counts every change, votes and hand-ins too
 * @param question the number of the one on show, which takes votes until it is {@code revealed}
 */
@Internal
public record StoredClass(
        String id,
        String code,
        String title,
        @Nullable String set,
        Instant opened,
        long version,
        long activity,
        boolean joining,
        Shown shown,
        @Nullable Integer question,
        boolean revealed) {

    public boolean isAsking() {
        return question != null && !revealed;
    }

    /**
     * What the class sees: a step of a result, another page, or nothing yet.
     *
     * @param item the place in the set, from 1; 0 before any
     * @param options the result's view options, as a query without its question mark
     * @param page a path within the app
     */
    public record Shown(
            int item,
            String caption,
            @Nullable String result,
            @Nullable String start,
            int step,
            String options,
            @Nullable String page) {
        public static final Shown NOTHING = new Shown(0, "", null, null, 0, "", null);

        public Shown at(int otherStep) {
            return new Shown(item, caption, result, start, otherStep, options, page);
        }
    }

    /** A pupil's number is never given to another in the same class. */
    public record Pupil(long number, String name) {}

    /** A question, numbered from 1. Its step is the one to predict. */
    public record Asked(int number, String result, @Nullable String start, int step) {

        public boolean repeats(Asked other) {
            return equals(new Asked(number, other.result, other.start, other.step));
        }
    }

    /** The guess has a choice for each part of the question, which is empty until the pupil makes it. */
    public record Vote(int question, long pupil, List<String> guess, String grade) {
        /** The grade of a guess that lacks a part. */
        public static final String UNFINISHED = "unfinished";

        public boolean isRight() {
            return grade.equals("right");
        }
    }

    /** What a diagnosis said when it was handed in. */
    public record Work(String diagnosis, String puzzle, String verdict, List<String> mistakes) {}

    /** The source, which may be long, is read apart. */
    public record HandIn(long number, long pupil, Instant time, Work work, boolean hasSource) {}
}
