package dicelab.web;

/** The routes by which a result is tried out: predicting its steps, and changing its input. */
final class PracticeRoutes {
    private PracticeRoutes() {}

    static void addTo(Routes routes, Site site) {
        Practice practice = new Practice(site);
        // Not cached, since each shows one person's score.
        routes.get("/r/{id}/practice", practice::ask);
        routes.get("/r/{id}/practice/answer", practice::explain);
        routes.get("/r/{id}/practice/summary", practice::sumUp);
        routes.form("/r/{id}/practice", practice::take);
        routes.form("/r/{id}/practice/restart", practice::restart);

        WhatIf whatIf = new WhatIf(site);
        routes.form("/r/{id}/extend", whatIf::extend);
        routes.form("/r/{id}/random", whatIf::generate);
    }
}
