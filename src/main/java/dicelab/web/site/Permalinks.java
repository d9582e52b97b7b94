package dicelab.web.site;

import com.github.benmanes.caffeine.cache.Ticker;
import dicelab.Internal;
import dicelab.diagnosis.Attempt;
import dicelab.diagnosis.Diagnosis;
import dicelab.input.Refusal;
import dicelab.puzzle.Input;
import dicelab.puzzle.Puzzle;
import dicelab.puzzle.Puzzles;
import dicelab.puzzle.Solution;
import dicelab.store.Entry;
import dicelab.store.Ids;
import dicelab.store.Kind;
import dicelab.store.Store;
import dicelab.store.StoreException;
import dicelab.store.StoredOutputs;
import dicelab.store.StoredOutputs.Output;
import dicelab.text.Message;
import dicelab.web.http.DownloadLimit;
import dicelab.web.http.HttpError;
import dicelab.web.http.MemoryBudget;
import dicelab.web.http.Reply;
import dicelab.web.http.SharedCache;
import dicelab.web.http.WriteLimit;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The store as pages use it: inputs come back solved, memory is set aside, and failures become {@link HttpError}s. */
@Internal
public final class Permalinks {
    private static final Logger LOG = LoggerFactory.getLogger(Permalinks.class);
    private static final long CACHED_BYTES = 40 << 20;
    private static final int BYTES_BESIDE_A_SOLUTION = 1024;

    private final Puzzles puzzles;
    private final Store store;
    private final Workloads workloads;
    private final DownloadLimit downloads = new DownloadLimit();
    private final WriteLimit limit = new WriteLimit(Ticker.systemTicker());
    private final SharedCache<Solution> solutions =
            new SharedCache<>(CACHED_BYTES, solution -> solution.bytes() + BYTES_BESIDE_A_SOLUTION);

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

    /** Waits for room to make an input of about this much text, and stores it. Not for a route that takes a paste. */
    public String save(PageRequest request, long bytesOfText, InputMaker maker) throws Refusal {
        try (MemoryBudget.Lease unused = workloads.text(bytesOfText)) {
            return save(request, maker.make());
        }
    }

    /** Stores one program's outputs, and gives the ID of their diagnosis. */
    public String save(PageRequest request, Puzzle puzzle, List<Output> outputs) throws Refusal {
        byte[] stored = StoredOutputs.write(outputs)
                .orElseThrow(() -> new Refusal(
                        Message.of("diagnosis.check.too-large", StoredOutputs.MOST_MEBIBYTES),
                        Message.of("diagnosis.check.too-large.mend")));
        return save(request, Kind.DIAGNOSIS, puzzle.id(), stored);
    }

    /** The solved input behind a link. Many who ask for it at once share one load. */
    public Solution solution(String id) {
        return solutions.get(canonical(id), () -> load(id));
    }

    /** The size of an input's canonical text, without fetching it. */
    public int bytesOfInput(String id) {
        return size(Kind.INPUT, id);
    }

    /**
     * Diagnoses stored outputs anew, so that a new mistake reaches old links, and shows that while its memory is set
     * aside. The entry is read twice, since only its inputs tell how much the search needs.
     */
    public Reply diagnose(String id, BiFunction<Diagnosis, List<Output>, Reply> show) {
        int bytes = size(Kind.DIAGNOSIS, id);
        long steps;
        try (MemoryBudget.Lease unused = workloads.text(bytes)) {
            steps = outputs(id).stream()
                    .mapToLong(output -> input(output).steps())
                    .sum();
        }
        try (MemoryBudget.Lease unused = workloads.diagnosis(bytes, steps)) {
            List<Output> outputs = outputs(id);
            List<Attempt> attempts = outputs.stream()
                    .map(output -> new Attempt(input(output), output.text()))
                    .toList();
            return show.apply(Diagnosis.of(puzzles.of(attempts.get(0).input()), attempts), outputs);
        }
    }

    /** Sets memory aside for a download, which keeps its solution for as long as the client takes. */
    public MemoryBudget.Lease hold(Solution solution) {
        return downloads.admit(solution, solution.bytes());
    }

    /** An ID as links spell it. */
    static String canonical(String id) {
        return Ids.normalize(id).orElseThrow(HttpError::noLink);
    }

    private String save(PageRequest request, Kind kind, String puzzle, byte[] content) {
        limit.count(request.client());
        return ask(() -> store.put(kind, puzzle, content));
    }

    private Solution load(String id) {
        try (MemoryBudget.Lease unused = workloads.loading(bytesOfInput(id))) {
            Entry entry = entry(Kind.INPUT, id);
            Puzzle puzzle = puzzles.find(entry.puzzle()).orElseThrow(HttpError::noLink);
            return puzzles.load(puzzle, entry.content()).solve();
        }
    }

    /** A format that this release does not know is a link that it does not know. */
    private List<Output> outputs(String id) {
        return StoredOutputs.read(entry(Kind.DIAGNOSIS, id).content()).orElseThrow(HttpError::noLink);
    }

    private Input input(Output output) {
        return solution(output.inputId()).input();
    }

    private int size(Kind kind, String id) {
        return ask(() -> store.size(kind, id)).orElseThrow(HttpError::noLink);
    }

    private Entry entry(Kind kind, String id) {
        return ask(() -> store.find(kind, id)).orElseThrow(HttpError::noLink);
    }

    private static <T> T ask(Supplier<T> question) {
        try {
            return question.get();
        } catch (StoreException e) {
            LOG.warn("{}", e.getMessage());
            throw e.reason() == StoreException.Reason.FULL ? HttpError.storeFull() : HttpError.storeDown();
        }
    }
}
