package dicelab.web;

import dicelab.puzzle.Puzzle;

/** The routes of the diagnosis pages. */
final class DiagnosisRoutes {

    private DiagnosisRoutes() {}

    static void addTo(Routes routes, Site site) {
        routes.paste("/r/{id}/check", new CheckForm(site)::submit);
        new DiagnosisPage(site).addTo(routes);
        for (Puzzle puzzle : site.puzzles().all()) {
            new CheckupPage(site, puzzle).addTo(routes);
            new MistakePages(site, puzzle).addTo(routes);
        }
    }
}
