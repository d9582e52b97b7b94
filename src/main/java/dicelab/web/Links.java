package dicelab.web;

import com.github.benmanes.caffeine.cache.Ticker;
import dicelab.puzzle.Input;
import dicelab.puzzle.Puzzle;
import dicelab.puzzle.Puzzles;
import dicelab.puzzle.Solution;
import dicelab.store.Entry;
import dicelab.store.Ids;
import dicelab.store.Kind;
import dicelab.store.Store;
import dicelab.store.StoreException;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The store as pages use it: its failures become {@link Problem}s, and inputs come back solved. */
final class Links {
    private static final Logger LOG = LoggerFactory.getLogger(Links.class);
    private static final long CACHED_BYTES = 40 << 20;
    private static final int BYTES_BESIDE_A_SOLUTION = 1024;

    /** A stored input is held compressed, as text, as numbers and solved. */
    private static final int COPIES_OF_AN_INPUT = 6;

    private final Puzzles puzzles;
    private final Store store;
    private final Budget reading = Budget.forReading();
    private final Outbox outbox = new Outbox();
    private final WriteLimit limit = new WriteLimit(Ticker.systemTicker());
    private final SharedCache<Solution> solutions =
            new SharedCache<>(CACHED_BYTES, solution -> solution.bytes() + BYTES_BESIDE_A_SOLUTION);

    Links(Puzzles puzzles, Store store) {
        this.puzzles = puzzles;
        this.store = store;
    }

    /** Stores an input, and gives its ID once it is on disk. */
    String save(Visit visit, Input input) {
        return save(visit, Kind.INPUT, input.puzzleId(), input.inputBytes());
    }

    String save(Visit visit, Kind kind, String puzzle, byte[] content) {
        limit.count(visit.client());
        return ask(() -> store.put(kind, puzzle, content));
    }

    /** The solved input behind a link. Many who ask for it at once share one load. */
    Solution solution(String id) {
        return solutions.get(canonical(id), () -> load(id));
    }

    /** The size of an entry in bytes, by which to take a lease before it is fetched. */
    int size(Kind kind, String id) {
        return ask(() -> store.size(kind, id)).orElseThrow(Problem::noLink);
    }

    Entry entry(Kind kind, String id) {
        return ask(() -> store.find(kind, id)).orElseThrow(Problem::noLink);
    }

    /** Sets memory aside for a download, which keeps its solution for as long as the client takes. */
    Budget.Lease hold(Solution solution) {
        return outbox.admit(solution);
    }

    /** An ID as links spell it. */
    static String canonical(String id) {
        return Ids.normalize(id).orElseThrow(Problem::noLink);
    }

    private Solution load(String id) {
        try (Budget.Lease unused = reading.lease((long) COPIES_OF_AN_INPUT * size(Kind.INPUT, id))) {
            Entry entry = entry(Kind.INPUT, id);
            Puzzle puzzle = puzzles.find(entry.puzzle()).orElseThrow(Problem::noLink);
            return puzzles.load(puzzle, entry.content()).solve();
        }
    }

    private static <T> T ask(Supplier<T> question) {
        try {
            return question.get();
        } catch (StoreException e) {
            LOG.warn("{}", e.getMessage());
            throw e.reason() == StoreException.Reason.FULL ? Problem.storeFull() : Problem.storeDown();
        }
    }
}
