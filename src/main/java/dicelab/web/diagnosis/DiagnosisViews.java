package dicelab.web.diagnosis;

import dicelab.web.http.SharedCache;
import dicelab.web.site.PageRequest;
import dicelab.web.site.Site;

/** Computes each diagnosis once, for its pages, its JSON and its next round, in any language and with any query. */
final class DiagnosisViews {
    private static final long CACHED_BYTES = 16 << 20;

    private final Site site;
    private final SharedCache<DiagnosisView> views = new SharedCache<>(CACHED_BYTES, DiagnosisView::bytes);

    DiagnosisViews(Site site) {
        this.site = site;
    }

    /** That of the ID in the request's path. */
    DiagnosisView of(PageRequest request) {
        String id = request.id();
        return views.get(id, () -> DiagnosisView.of(site.diagnoses().diagnose(id), site.permalinks()));
    }
}
