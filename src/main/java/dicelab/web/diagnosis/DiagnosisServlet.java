package dicelab.web.diagnosis;

import dicelab.Internal;
import dicelab.diagnosis.kit.Kit;
import dicelab.puzzle.Feature;
import dicelab.puzzle.Puzzle;
import dicelab.web.site.PageServlet;
import dicelab.web.site.Site;

/** A diagnosis with its rounds, and the ways to one: the kits, the jar and the check-up. */
@Internal
public final class DiagnosisServlet extends PageServlet {
    private static final long serialVersionUID = 1L;

    public DiagnosisServlet(Site site, DiagnosisViews views) {
        super(site);
        NextRoundForm next = new NextRoundForm(site, views);
        RunPages runs = new RunPages(site, views);
        routes.page("/c/{id}", request -> site.render(request, DiagnosisPage.of(request, views.of(request))));
        routes.get("/c/{id}/report.json", request -> views.of(request).report());
        routes.page("/c/{id}/next.in", next::input);
        routes.paste("/c/{id}/more", next::submit);
        routes.page("/c/{id}/runs", runs::list);
        routes.page("/c/{id}/runs/{number}/output.txt", runs::output);
        routes.page("/c/{id}/runs/{number}/errors.txt", runs::errors);
        routes.get("/dicelab.jar", request -> RunningJar.download());
        for (Puzzle puzzle : site.puzzles().all()) {
            String home = "/" + puzzle.id();
            if (puzzle.offers(Feature.MISTAKES)) {
                CheckupForm checkup = new CheckupForm(site, puzzle);
                routes.page(home + "/checkup", checkup::show);
                routes.paste(home + "/checkup", checkup::submit);
                routes.page(home + "/checkup/{file}", checkup::input);
            }
            if (puzzle.offers(Feature.GENERATOR)) {
                KitForm form = new KitForm(site, puzzle);
                for (Kit kit : Kit.values()) {
                    routes.page(home + "/" + kit.fileName(), request -> form.download(kit));
                }
                routes.paste(home + "/runs", form::submit);
            }
        }
    }
}
