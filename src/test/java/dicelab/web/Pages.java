package dicelab.web;

import dicelab.Inputs;
import dicelab.UnderTest;
import dicelab.diagnosis.Execution;
import dicelab.diagnosis.Execution.Ending;
import dicelab.diagnosis.KitInputs;
import dicelab.diagnosis.ProgramRuns;
import dicelab.diagnosis.StudentFile;
import dicelab.diagnosis.kit.RunsFile;
import dicelab.puzzle.Feature;
import dicelab.puzzle.Input;
import dicelab.puzzle.Mistake;
import dicelab.puzzle.Puzzle;
import dicelab.text.Language;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The paths of every kind of page that a GET opens, for each puzzle under test and what it offers. */
final class Pages {

    private Pages() {}

    static List<String> all(Client app) {
        List<String> paths = new ArrayList<>(List.of("/"));
        UnderTest.PUZZLES.all().forEach(puzzle -> paths.addAll(ofPuzzle(app, puzzle)));
        return paths;
    }

    static List<String> ofPuzzle(Client app, Puzzle puzzle) {
        String home = "/" + puzzle.id();
        Input input = UnderTest.example(puzzle);
        String result = app.submit(input);
        List<String> paths = new ArrayList<>(List.of(home));
        if (puzzle.offers(Feature.LESSON)) {
            paths.add(home + "/lesson");
        }
        if (puzzle.offers(Feature.MISTAKES)) {
            String first = puzzle.catalogue().mistakes().get(0).id();
            paths.addAll(List.of(home + "/checkup", home + "/mistakes", home + "/mistakes/" + first));
        }
        paths.addAll(ofResult(app, input));
        paths.addAll(ofSet(app, puzzle, result));
        if (puzzle.offers(Feature.PRACTICE)) {
            paths.add(result + "/practice/answer" + step(input, 2) + guess(input));
        }
        paths.add(diagnosis(app, result, Inputs.output(input)));
        if (puzzle.offers(Feature.GENERATOR)) {
            String runs = diagnosisOfRuns(app, puzzle);
            paths.addAll(List.of(runs, runs + "/runs"));
        }
        paths.add(diagnosis(app, result, "Exception in thread \"main\" java.lang.StackOverflowError"));
        return paths;
    }

    /** The pages that depend on an input. */
    static List<String> ofResult(Client app, Input input) {
        Puzzle puzzle = UnderTest.PUZZLES.of(input);
        String result = app.submit(input);
        String early = step(input, 2);
        List<String> paths = new ArrayList<>();
        for (String rest : List.of("", step(input, 4), early + "&view=present", early + "&view=embed", "/edit")) {
            paths.add(result + rest);
        }
        if (puzzle.offers(Feature.PRACTICE)) {
            paths.addAll(List.of(result + "/practice" + early, result + "/practice/summary"));
        }
        if (puzzle.offers(Feature.WORKSHEET)) {
            paths.add(result + "/worksheet");
        }
        input.solve().printable(Language.EN).ifPresent(sheets -> paths.add(result + "/print"));
        paths.add(diagnosis(app, result, wrongOutput(puzzle, input)));
        return paths;
    }

    /** Its title is in neither language, so only pages whose heading is the app's own are listed. */
    private static List<String> ofSet(Client app, Puzzle puzzle, String result) {
        boolean hasLesson = puzzle.offers(Feature.LESSON);
        String items = result + " Why?" + (hasLesson ? "\n/" + puzzle.id() + "/lesson#solution" : "");
        String set = Client.header(app.post("/sets", "title", "Set", "items", items), "Location");
        return hasLesson ? List.of(set + "/edit", set + "/2") : List.of(set + "/edit");
    }

    static String withLanguage(String path, String language) {
        return path + (path.contains("?") ? "&" : "?") + "lang=" + language;
    }

    static String step(Input input, int wanted) {
        return "?step=" + Math.min(wanted, input.steps());
    }

    private static String guess(Input input) {
        return input.solve().trace().question(1).parts().stream()
                .map(part -> "&" + part.name() + "=" + part.choices().get(0).value())
                .collect(Collectors.joining());
    }

    /** That of a known mistake if one shows on this input, so that the page explains it. */
    private static String wrongOutput(Puzzle puzzle, Input input) {
        String right = Inputs.output(input);
        List<Mistake> mistakes =
                puzzle.offers(Feature.MISTAKES) ? puzzle.catalogue().mistakes() : List.of();
        return mistakes.stream()
                .skip(mistakes.size() > 1 ? 1 : 0)
                .map(mistake -> new String(mistake.outputs(input).get(0), StandardCharsets.UTF_8))
                .filter(output -> !output.equals(right))
                .findFirst()
                .orElse("1" + right);
    }

    /** A program that crashes on the smallest inputs, hangs on the largest, and is wrong on some others. */
    private static String diagnosisOfRuns(Client app, Puzzle puzzle) {
        String trace = "Traceback (most recent call last):\n  File \"main.py\", line 1\nIndexError: out of range\n";
        List<Input> inputs = KitInputs.of(puzzle);
        List<Execution> runs = new ArrayList<>();
        for (Input input : inputs) {
            if (input.steps() == inputs.get(0).steps()) {
                runs.add(new Execution(input, Ending.CRASHED, 1, "", trace, Duration.ZERO));
            } else if (input.steps() == inputs.get(inputs.size() - 1).steps()) {
                runs.add(new Execution(input, Ending.TIMED_OUT, 0, "", "", Duration.ofSeconds(5)));
            } else {
                String output = (input.steps() % 2 == 0 ? "1" : "") + Inputs.output(input);
                runs.add(new Execution(input, Ending.FINISHED, 0, output, "", Duration.ZERO));
            }
        }
        RunsFile file = new RunsFile(puzzle, ProgramRuns.of(runs).withFile(StudentFile.of("main.py", "a[1]")), true);
        return Client.header(app.upload("/" + puzzle.id() + "/runs", Map.of("file", file.bytes())), "Location");
    }

    private static String diagnosis(Client app, String result, String output) {
        return Client.header(app.post(result + "/check", "output", output), "Location");
    }
}
