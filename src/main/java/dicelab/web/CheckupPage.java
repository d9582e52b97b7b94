package dicelab.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dicelab.input.Decoder;
import dicelab.input.Refusal;
import dicelab.puzzle.Input;
import dicelab.puzzle.Puzzle;
import dicelab.text.Message;
import dicelab.web.StoredOutputs.Output;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One puzzle's check-up: its inputs, and the form that takes a program's outputs for them. */
record CheckupPage(Site site, Puzzle puzzle) {
    private static final int ROOM_IN_A_BOX = 42_000;

    /** Room for a long line to wrap on a phone. */
    private static final int FEWEST_ROWS = 9;

    /**
     * One input, and the box for its output.
     *
     * @param rows enough to show the whole input, so that no one copies a part of it
     * @param refused whether the refusal on the page is about this box
     */
    record Task(int number, String input, long rows, Echo echo, boolean refused) {}

    void addTo(Routes routes) {
        String path = "/" + puzzle.id() + "/checkup";
        routes.page(path, visit -> form(visit, 0, Map.of()));
        routes.paste(path, this::submit);
        List<Input> inputs = puzzle.catalogue().checkup();
        for (int number = 1; number <= inputs.size(); number++) {
            Reply file = Reply.of(Reply.TEXT, inputs.get(number - 1).inputBytes())
                    .named(puzzle.id() + "-checkup-" + number + ".in");
            routes.page(path + "/" + number + ".in", visit -> file);
        }
    }

    /** The inputs are stored too, so that the link keeps its meaning when the check-up changes. */
    private Reply submit(Visit visit) {
        List<Input> inputs = puzzle.catalogue().checkup();
        List<String> texts = new ArrayList<>();
        try {
            while (texts.size() < inputs.size()) {
                texts.add(output(visit, texts.size() + 1));
            }
            List<Output> outputs = new ArrayList<>();
            for (int i = 0; i < inputs.size(); i++) {
                outputs.add(new Output(site.links().save(visit, inputs.get(i)), texts.get(i)));
            }
            return new CheckForm(site).save(visit, puzzle.id(), outputs);
        } catch (Refusal refusal) {
            int number = Math.min(texts.size() + 1, inputs.size());
            return form(visit, number, Map.of("refusal", refusal)).withStatus(Reply.REFUSED);
        } catch (Problem problem) {
            return form(visit, 0, Map.of("problem", problem.message())).withStatus(problem.status());
        }
    }

    /** No known mistake prints nothing on the check-up, so an empty box was most likely forgotten. */
    private static String output(Visit visit, int number) throws Refusal {
        String text = Decoder.text(visit.form().bytes("output" + number));
        if (text.isBlank()) {
            throw new Refusal(
                    Message.of("diagnosis.checkup.empty", number), Message.of("diagnosis.checkup.empty.mend"));
        }
        return text;
    }

    private Reply form(Visit visit, int refused, Map<String, Object> why) {
        List<Task> tasks = new ArrayList<>();
        for (Input input : puzzle.catalogue().checkup()) {
            int number = tasks.size() + 1;
            Echo echo = Echo.of(visit.form().bytes("output" + number), ROOM_IN_A_BOX);
            String text = new String(input.inputBytes(), UTF_8);
            tasks.add(new Task(number, text, Math.max(FEWEST_ROWS, text.lines().count()), echo, number == refused));
        }
        Map<String, Object> model = new HashMap<>(why);
        model.put("puzzle", puzzle.id());
        model.put("tasks", tasks);
        model.put("refusedBox", "output" + refused);
        Message title = Message.of("diagnosis.checkup.title", Message.of(puzzle.id() + ".page.name"));
        return site.templates().page(visit, "diagnosis/checkup", title, model);
    }
}
