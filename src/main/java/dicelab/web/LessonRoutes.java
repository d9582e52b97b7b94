package dicelab.web;

/** The routes of the lesson pages. */
final class LessonRoutes {

    private LessonRoutes() {}

    static void addTo(Routes routes, Site site) {}
}
