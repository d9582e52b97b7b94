package dicelab.web.diagnosis;

import dicelab.Internal;
import dicelab.diagnosis.Verdict;
import dicelab.store.StoredClass.Work;
import dicelab.text.Message;
import dicelab.web.http.SharedCache;
import dicelab.web.site.PageRequest;
import dicelab.web.site.Site;
import java.util.List;
import java.util.stream.Stream;

/** Computes each diagnosis once, for its pages, its JSON and its next round, in any language and with any query. */
@Internal
public final class DiagnosisViews {
    private static final long CACHED_BYTES = 16 << 20;

    private final Site site;
    private final SharedCache<DiagnosisView> views = new SharedCache<>(CACHED_BYTES, DiagnosisView::bytes);

    public DiagnosisViews(Site site) {
        this.site = site;
    }

    /** That of the ID in the request's path. */
    DiagnosisView of(PageRequest request) {
        return of(request.id());
    }

    /** For an ID as links spell it, as is {@link #work}. */
    public Message headline(String id) {
        return of(id).headline();
    }

    /** What a hand-in keeps. Of explanations that fit alike, only the first counts. */
    public Work work(String id) {
        DiagnosisView view = of(id);
        Verdict verdict = view.failures().isEmpty()
                ? Verdict.CORRECT
                : view.failures().get(0).kind();
        List<String> mistakes = Stream.concat(
                        view.explanations().stream().limit(1).flatMap(first -> first.mistakes().stream()),
                        view.failures().stream().flatMap(failure -> failure.mistakes().stream()))
                .map(notes -> notes.mistake().id())
                .distinct()
                .toList();
        return new Work(id, view.puzzle().id(), verdict.id(), mistakes);
    }

    private DiagnosisView of(String id) {
        return views.get(id, () -> DiagnosisView.of(site.diagnoses().diagnose(id), site.permalinks()));
    }
}
