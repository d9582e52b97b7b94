package dicelab.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dicelab.diagnosis.TestPack;
import dicelab.puzzle.Example;
import dicelab.puzzle.Puzzle;
import dicelab.puzzle.Trace;
import dicelab.text.Message;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;

/** The home page, and each puzzle's page with what it offers. */
record InputPages(Site site) {

    /** A puzzle as the home page shows it: one of its examples, at the step worth seeing. */
    record Showcase(String puzzle, Example example, String figure) {}

    void addTo(Routes routes) {
        InputForm form = new InputForm(site);
        routes.page("/", this::home);
        routes.paste("/", visit -> form.submit(visit, null));
        for (Puzzle puzzle : site.puzzles().all()) {
            routes.page("/" + puzzle.id(), visit -> puzzle(visit, puzzle));
            routes.paste("/" + puzzle.id(), visit -> form.submit(visit, puzzle));
            routes.page("/" + puzzle.id() + "/pack.zip", visit -> pack(puzzle));
        }
        routes.page("/r/{id}/edit", form::edit);
    }

    private Reply home(Visit visit) {
        List<Showcase> showcases = site.puzzles().all().stream()
                .map(puzzle -> showcase(visit, puzzle))
                .toList();
        Map<String, Object> model = Map.of("showcases", showcases, "action", "/", "echo", prefill(visit));
        return site.templates().page(visit, "site/home", Message.of("site.home.title"), model);
    }

    private Showcase showcase(Visit visit, Puzzle puzzle) {
        Example example = puzzle.examples().get(0);
        Trace trace = site.puzzles()
                .load(puzzle, example.text().getBytes(UTF_8))
                .solve()
                .trace();
        return new Showcase(
                puzzle.id(),
                example,
                trace.figure(example.step(), visit.language()).gist().html());
    }

    private Reply puzzle(Visit visit, Puzzle puzzle) {
        Map<String, Object> model = Map.of(
                "puzzle", puzzle.id(),
                "action", "/" + puzzle.id(),
                "echo", prefill(visit),
                "net", puzzle.labelledNet(visit.language()).html(),
                "examples", puzzle.examples());
        return site.templates().page(visit, "site/puzzle", Message.of(puzzle.id() + ".page.name"), model);
    }

    private static Reply pack(Puzzle puzzle) {
        ByteArrayOutputStream zip = new ByteArrayOutputStream();
        try {
            TestPack.write(puzzle, zip);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Reply.of("application/zip", zip.toByteArray()).named(puzzle.id() + ".zip");
    }

    private static Echo prefill(Visit visit) {
        return Echo.of(visit.query().bytes("input"));
    }
}
