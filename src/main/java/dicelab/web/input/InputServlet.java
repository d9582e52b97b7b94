package dicelab.web.input;

import dicelab.Internal;
import dicelab.puzzle.Puzzle;
import dicelab.web.site.PageServlet;
import dicelab.web.site.Site;

/** The home page, each puzzle's page, and the form on both. */
@Internal
public final class InputServlet extends PageServlet {
    private static final long serialVersionUID = 1L;

    public InputServlet(Site site) {
        super(site);
        InputForm form = new InputForm(site);
        routes.page("/", request -> site.render(request, HomePage.of(request, site.puzzles())));
        routes.paste("/", request -> form.submit(request, null));
        for (Puzzle puzzle : site.puzzles().all()) {
            routes.page("/" + puzzle.id(), request -> site.render(request, PuzzlePage.of(request, puzzle)));
            routes.paste("/" + puzzle.id(), request -> form.submit(request, puzzle));
        }
    }
}
