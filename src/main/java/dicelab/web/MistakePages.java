package dicelab.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dicelab.diagnosis.MistakeNotes;
import dicelab.puzzle.Example;
import dicelab.puzzle.Input;
import dicelab.puzzle.Puzzle;
import dicelab.puzzle.Slip;
import dicelab.text.Message;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One puzzle's list of mistakes, and a page for each. */
record MistakePages(Site site, Puzzle puzzle) {

    /** A number that an example prints, and whether the other output has something else in its place. */
    record Printed(int number, boolean differs) {}

    void addTo(Routes routes) {
        String path = "/" + puzzle.id() + "/mistakes";
        List<MistakeNotes> all = puzzle.catalogue().mistakes().stream()
                .map(mistake -> new MistakeNotes(puzzle, mistake))
                .toList();
        routes.page(path, visit -> list(visit, all));
        for (int i = 0; i < all.size(); i++) {
            MistakeNotes notes = all.get(i);
            MistakeNotes next = all.get((i + 1) % all.size());
            routes.page(path + "/" + notes.mistake().id(), visit -> one(visit, notes, next));
        }
    }

    private Reply list(Visit visit, List<MistakeNotes> all) {
        Message title = Message.of("diagnosis.mistakes.title", Message.of(puzzle.id() + ".page.name"));
        return site.templates().page(visit, "diagnosis/mistakes", title, Map.of("puzzle", puzzle.id(), "all", all));
    }

    private Reply one(Visit visit, MistakeNotes notes, MistakeNotes next) {
        Input input = notes.example();
        Slip slip = notes.model().slip(input);
        int[] right = puzzle.catalogue().faultless().output(input);
        int[] wrong = notes.model().output(input);
        Map<String, Object> model = new HashMap<>();
        model.put("puzzle", puzzle.id());
        model.put("notes", notes);
        model.put("next", next);
        model.put("example", new Example(notes.mistake().id(), new String(input.inputBytes(), UTF_8), slip.step()));
        model.put("right", printed(right, wrong));
        model.put("wrong", printed(wrong, right));
        model.put("slip", Plate.of(slip.exhibit(), visit));
        notes.model().openForm().ifPresent(form -> model.put("form", Plate.of(form, visit)));
        return site.templates().page(visit, "diagnosis/mistake", notes.title(), model);
    }

    private static List<Printed> printed(int[] numbers, int[] others) {
        List<Printed> printed = new ArrayList<>();
        for (int i = 0; i < numbers.length; i++) {
            printed.add(new Printed(numbers[i], i >= others.length || others[i] != numbers[i]));
        }
        return printed;
    }
}
