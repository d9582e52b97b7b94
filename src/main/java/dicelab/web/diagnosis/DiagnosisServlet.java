package dicelab.web.diagnosis;

import dicelab.Internal;
import dicelab.puzzle.Feature;
import dicelab.puzzle.Puzzle;
import dicelab.web.http.Reply;
import dicelab.web.site.PageServlet;
import dicelab.web.site.Site;

/** A diagnosis, as a page and as JSON, and each puzzle's check-up. */
@Internal
public final class DiagnosisServlet extends PageServlet {
    private static final long serialVersionUID = 1L;

    public DiagnosisServlet(Site site) {
        super(site);
        routes.page(
                "/c/{id}",
                request -> site.diagnoses()
                        .diagnose(
                                request.id(),
                                (diagnosis, outputs) -> site.render(
                                        request, DiagnosisPage.of(request, site.permalinks(), diagnosis, outputs))));
        routes.page(
                "/c/{id}/report.json",
                request -> site.diagnoses()
                        .diagnose(
                                request.id(),
                                (diagnosis, outputs) -> Reply.of(
                                        "application/json", diagnosis.report().json() + "\n")));
        for (Puzzle puzzle : site.puzzles().all()) {
            if (puzzle.offers(Feature.MISTAKES)) {
                CheckupForm checkup = new CheckupForm(site, puzzle);
                routes.page("/" + puzzle.id() + "/checkup", checkup::show);
                routes.paste("/" + puzzle.id() + "/checkup", checkup::submit);
                routes.page("/" + puzzle.id() + "/checkup/{file}", checkup::input);
            }
        }
    }
}
