package dicelab.classroom;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dicelab.Internal;
import dicelab.classroom.ClassRefusal.Reason;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Limits the wrong codes that one address may try. Past the limit a right code must be refused as well, or the refusal
 * would tell which it was. A school shares one address, so codes already in use from there are exempt: a pupil who guesses
 * locks no one out of the lesson.
 */
@Internal
public final class GuessLimit {
    public static final int A_MINUTE = 60;
    private static final int MOST_REMEMBERED = 20_000;

    /** Hash codes, since a guess may be long. A phone that keeps asking for a deleted class makes one guess. */
    private final LoadingCache<String, Set<Integer>> wrong = Caffeine.newBuilder()
            .executor(Runnable::run)
            .maximumSize(MOST_REMEMBERED)
            .expireAfterWrite(Duration.ofMinutes(1))
            .build(address -> ConcurrentHashMap.newKeySet());

    private final Cache<String, Boolean> inUse = Caffeine.newBuilder()
            .executor(Runnable::run)
            .maximumSize(MOST_REMEMBERED)
            .expireAfterAccess(Duration.ofDays(1))
            .build();

    /** For a request that has shown a key, a pass or a seat. */
    public void trust(String address, Classroom room) {
        inUse.put(address + " " + room.state().code(), true);
    }

    /** The class that a code led to, if this address may be told. */
    public Classroom admit(String address, String typed, Optional<Classroom> found) {
        String code = Secrets.spelled(typed);
        if (inUse.getIfPresent(address + " " + code) == null) {
            Set<Integer> guesses = wrong.get(address);
            if (guesses.size() >= A_MINUTE) {
                throw new ClassRefusal(Reason.TOO_OFTEN, "guesses");
            }
            found.ifPresentOrElse(room -> trust(address, room), () -> guesses.add(code.hashCode()));
        }
        return found.orElseThrow(ClassRefusal::noClass);
    }
}
