package dicelab.web.teaching;

import dicelab.Internal;
import dicelab.diagnosis.MistakeNotes;
import dicelab.diagnosis.TestPack;
import dicelab.puzzle.Feature;
import dicelab.puzzle.Puzzle;
import dicelab.web.http.Reply;
import dicelab.web.site.PageServlet;
import dicelab.web.site.Site;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;

/** Each puzzle's lesson, mistakes and test pack, where it offers them. */
@Internal
public final class TeachingServlet extends PageServlet {
    private static final long serialVersionUID = 1L;

    public TeachingServlet(Site site) {
        super(site);
        for (Puzzle puzzle : site.puzzles().all()) {
            String home = "/" + puzzle.id();
            if (puzzle.offers(Feature.LESSON)) {
                routes.page(home + "/lesson", request -> site.render(request, LessonPage.of(request, puzzle)));
            }
            if (puzzle.offers(Feature.MISTAKES)) {
                routes.page(
                        home + "/mistakes",
                        request -> site.render(request, new MistakeListPage(puzzle, MistakeNotes.all(puzzle))));
                routes.page(
                        home + "/mistakes/{mistake}",
                        request -> site.render(request, MistakePage.of(request, puzzle, request.variable("mistake"))));
                routes.form(home + "/mistakes/{mistakes}/example", new MistakeExampleForm(site, puzzle)::submit);
            }
            if (puzzle.offers(Feature.GENERATOR)) {
                routes.page(home + "/pack.zip", request -> pack(puzzle, TestPack::write, ""));
                routes.page(home + "/cases.zip", request -> pack(puzzle, TestPack::writeFlat, "-cases"));
            }
        }
    }

    private interface Layout {
        void write(Puzzle puzzle, OutputStream zip) throws IOException;
    }

    private static Reply pack(Puzzle puzzle, Layout layout, String suffix) {
        ByteArrayOutputStream zip = new ByteArrayOutputStream();
        try {
            layout.write(puzzle, zip);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Reply.of("application/zip", zip.toByteArray()).named(puzzle.id() + suffix + ".zip");
    }
}
