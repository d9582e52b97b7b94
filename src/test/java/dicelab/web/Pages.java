package dicelab.web;

import dicelab.Inputs;
import dicelab.puzzle.Puzzle;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** The paths of every kind of page that a GET opens. */
final class Pages {

    private Pages() {}

    static List<String> all(Client app) {
        List<String> paths = new ArrayList<>(List.of("/"));
        paths.addAll(ofPuzzle(app, Inputs.STACKING, Inputs.TOWER, "top=1&side=6"));
        paths.addAll(ofPuzzle(app, Inputs.ROLLING, Inputs.ROUTE, "face=north&change=copy"));
        return paths;
    }

    /** The pages that depend on an input. */
    static List<String> ofResult(Client app, Puzzle puzzle, String input) {
        String result = app.submit(input);
        byte[] mistaken = puzzle.catalogue()
                .mistakes()
                .get(1)
                .outputs(Inputs.read(puzzle, input))
                .get(0);
        List<String> paths = new ArrayList<>();
        for (String rest : List.of("", "?step=4", "?step=2&view=present", "?step=2&view=embed", "/edit")) {
            paths.add(result + rest);
        }
        paths.addAll(List.of(result + "/practice?step=2", result + "/practice/summary", result + "/worksheet"));
        paths.add(diagnosis(app, result, new String(mistaken, StandardCharsets.UTF_8)));
        return paths;
    }

    static String withLanguage(String path, String language) {
        return path + (path.contains("?") ? "&" : "?") + "lang=" + language;
    }

    private static List<String> ofPuzzle(Client app, Puzzle puzzle, String input, String guess) {
        String home = "/" + puzzle.id();
        String result = app.submit(input);
        List<String> paths = new ArrayList<>(List.of(home, home + "/lesson", home + "/checkup", home + "/mistakes"));
        paths.add(home + "/mistakes/" + puzzle.catalogue().mistakes().get(0).id());
        paths.addAll(ofResult(app, puzzle, input));
        paths.add(result + "/practice/answer?step=2&" + guess);
        paths.add(diagnosis(app, result, Inputs.output(Inputs.read(puzzle, input))));
        paths.add(diagnosis(app, result, "Exception in thread \"main\" java.lang.StackOverflowError"));
        return paths;
    }

    private static String diagnosis(Client app, String result, String output) {
        return Client.header(app.post(result + "/check", "output", output), "Location");
    }
}
