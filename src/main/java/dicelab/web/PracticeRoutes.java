package dicelab.web;

/** The routes of the practice pages. */
final class PracticeRoutes {

    private PracticeRoutes() {}

    static void addTo(Routes routes, Site site) {}
}
