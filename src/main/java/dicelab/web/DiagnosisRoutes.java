package dicelab.web;

/** The routes of the diagnosis pages. */
final class DiagnosisRoutes {

    private DiagnosisRoutes() {}

    static void addTo(Routes routes, Site site) {}
}
