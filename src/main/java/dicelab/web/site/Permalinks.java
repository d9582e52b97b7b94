package dicelab.web.site;

import com.github.benmanes.caffeine.cache.Ticker;
import dicelab.Internal;
import dicelab.input.Refusal;
import dicelab.puzzle.Catalogue;
import dicelab.puzzle.Input;
import dicelab.puzzle.Puzzle;
import dicelab.puzzle.Puzzles;
import dicelab.puzzle.SideBySide;
import dicelab.puzzle.Solution;
import dicelab.store.Entry;
import dicelab.store.Ids;
import dicelab.store.Kind;
import dicelab.store.Store;
import dicelab.store.StoreException;
import dicelab.web.http.HttpError;
import dicelab.web.http.Reply;
import dicelab.web.http.SharedCache;
import dicelab.web.http.WriteLimit;
import java.util.List;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The store as pages use it: inputs come back solved, heavy work waits its turn, and failures become {@link HttpError}s. */
@Internal
public final class Permalinks {
    private static final Logger LOG = LoggerFactory.getLogger(Permalinks.class);
    private static final long CACHED_BYTES = 40 << 20;
    private static final long CACHED_FILE_BYTES = 16 << 20;
    private static final long CACHED_MISTAKEN_BYTES = 12 << 20;
    private static final int BYTES_BESIDE_AN_ENTRY = 1024;

    private final Puzzles puzzles;
    private final Store store;
    private final Workloads workloads;
    private final SharedCache<Reply> files =
            new SharedCache<>(CACHED_FILE_BYTES, file -> file.size() + BYTES_BESIDE_AN_ENTRY);
    private final WriteLimit limit = new WriteLimit(Ticker.systemTicker());
    private final SharedCache<Solution> solutions =
            new SharedCache<>(CACHED_BYTES, solution -> solution.bytes() + BYTES_BESIDE_AN_ENTRY);

    private final SharedCache<SideBySide> mistaken =
            new SharedCache<>(CACHED_MISTAKEN_BYTES, both -> both.bytes() + BYTES_BESIDE_AN_ENTRY);

    /** Makes an input that no one has pasted. */
    @FunctionalInterface
    public interface InputMaker {
        Input make() throws Refusal;
    }

    Permalinks(Puzzles puzzles, Store store, Workloads workloads) {
        this.puzzles = puzzles;
        this.store = store;
        this.workloads = workloads;
    }

    /** Stores an input, and gives its ID once it is on disk. */
    public String save(PageRequest request, Input input) {
        return save(request, Kind.INPUT, input.puzzleId(), input.inputBytes());
    }

    /** Waits for room to make an input of about this much text, and stores it. */
    public String save(PageRequest request, long bytesOfText, InputMaker maker) throws Refusal {
        workloads.text(bytesOfText);
        return save(request, maker.make());
    }

    /** The solved input behind a link. Many who ask for it at once share one load. */
    public Solution solution(String id) {
        return solutions.get(canonical(id), () -> load(id));
    }

    /** The size of an input's canonical text, without fetching it. */
    public int bytesOfInput(String id) {
        return size(Kind.INPUT, id);
    }

    /** A file that grows with its input. It is written once for all who ask for it by this {@code key}. */
    public Reply file(String key, Solution solution, Supplier<Reply> writer) {
        return files.get(key, () -> {
            workloads.download(solution);
            return writer.get();
        });
    }

    /** A program with these mistakes, which must go together. It is run once for all who step through it. */
    SideBySide sideBySide(String id, Solution solution, List<String> mistakes) {
        return mistaken.get(canonical(id) + mistakes, () -> {
            workloads.download(solution);
            Catalogue catalogue = puzzles.of(solution.input()).catalogue();
            return catalogue.model(mistakes).orElseThrow().beside(catalogue.faultless(), solution);
        });
    }

    /** An ID as links spell it. */
    static String canonical(String id) {
        return Ids.normalize(id).orElseThrow(HttpError::noLink);
    }

    /** Logs the cause, which is not for visitors. */
    public static HttpError errorOf(StoreException failure) {
        LOG.warn("{}", failure.getMessage());
        return failure.reason() == StoreException.Reason.FULL ? HttpError.storeFull() : HttpError.storeDown();
    }

    String save(PageRequest request, Kind kind, String puzzle, byte[] content) {
        request.countAgainst(limit);
        return ask(() -> store.put(kind, puzzle, content));
    }

    private Solution load(String id) {
        workloads.loading(bytesOfInput(id));
        Entry entry = entry(Kind.INPUT, id);
        Puzzle puzzle = puzzles.find(entry.puzzle()).orElseThrow(HttpError::noLink);
        return puzzles.load(puzzle, entry.content()).solve();
    }

    int size(Kind kind, String id) {
        return ask(() -> store.size(kind, id)).orElseThrow(HttpError::noLink);
    }

    Entry entry(Kind kind, String id) {
        return ask(() -> store.find(kind, id)).orElseThrow(HttpError::noLink);
    }

    private static <T> T ask(Supplier<T> question) {
        try {
            return question.get();
        } catch (StoreException e) {
            throw errorOf(e);
        }
    }
}
