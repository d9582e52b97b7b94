package dicelab.web;

import dicelab.puzzle.Puzzle;

/** The routes of the pages that teach: each puzzle's lesson, and any result's worksheet. */
final class LessonRoutes {

    private LessonRoutes() {}

    static void addTo(Routes routes, Site site) {
        for (Puzzle puzzle : site.puzzles().all()) {
            routes.page("/" + puzzle.id() + "/lesson", new LessonPage(site, puzzle)::show);
        }
        routes.page("/r/{id}/worksheet", new WorksheetPage(site)::show);
    }
}
