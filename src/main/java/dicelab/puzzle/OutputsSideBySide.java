package dicelab.puzzle;

import dicelab.drawing.Panel;
import dicelab.text.Language;
import dicelab.text.Message;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What any model can show: the right steps, its slip where that happens, and both outputs where they part. */
final class OutputsSideBySide implements SideBySide {
    private static final int LINES_BEFORE = 4;
    private static final int LINES = 7;
    private static final int WIDTH = 340;
    private static final int LONGEST_TOKEN = 11;

    private final Course course;
    private final @Nullable Slip slip;
    private final int parting;
    private final int first;
    private final List<String> rightLines;
    private final List<String> wrongLines;
    private final long bytes;

    OutputsSideBySide(Model model, Model faultless, Solution solution) {
        Input input = solution.input();
        List<String> right = faultless.tokens(input);
        List<String> wrong = model.tokens(input);
        int line = 0;
        while (line < right.size() && line < wrong.size() && right.get(line).equals(wrong.get(line))) {
            line++;
        }
        parting = line;
        first = Math.max(0, line - LINES_BEFORE);
        rightLines = excerpt(right, first);
        wrongLines = excerpt(wrong, first);
        bytes = solution.bytes();
        boolean crashes = model.crashesOn(input);
        if (!crashes && line == right.size() && line == wrong.size()) {
            slip = null;
            course = new Course(Outcome.RIGHT_OUTPUT, null, null, null);
        } else {
            slip = model.slip(input);
            int shows = Math.min(
                    model.stepOf(input, line).orElse(input.steps()),
                    faultless.stepOf(input, line).orElse(input.steps()));
            course = new Course(crashes ? Outcome.CRASH : Outcome.WRONG_OUTPUT, slip.start(), slip.step(), shows);
        }
    }

    @Override
    public Course course() {
        return course;
    }

    @Override
    public Exhibit at(Solution solution, Solution.@Nullable Start start, int step, boolean hidesTotals) {
        Trace trace = start == null ? solution.trace() : solution.trace(start);
        Message sentence = trace.sentence(step);
        if (slip != null
                && (start == null || slip.start() == null || start.name().equals(slip.start()))) {
            if (step == slip.step()) {
                return slip.exhibit();
            }
            sentence = message(step < slip.step() ? "before" : "after", sentence, slip.step());
        }
        return new Exhibit(
                sentence,
                language -> hidesTotals
                        ? trace.figureWithoutTotals(step, language)
                        : trace.figure(step, language).gist().with(outputs(language)));
    }

    @Override
    public long bytes() {
        return bytes;
    }

    private Panel outputs(Language language) {
        Panel panel = new Panel(
                WIDTH, Panel.HEIGHT, message("outputs", rightLines, wrongLines).in(language));
        panel.text("caption good", 120, 24, message("right").in(language));
        panel.text("caption alert", 260, 24, message("wrong").in(language));
        for (int i = 0; i < Math.max(rightLines.size(), wrongLines.size()); i++) {
            int y = 76 + 46 * i;
            boolean parts = slip != null && first + i == parting;
            if (parts) {
                panel.box("current", 2, y - 28, WIDTH - 4, 42);
            }
            panel.text("faint start", 10, y, Integer.toString(first + i + 1));
            panel.text("strong", 120, y, i < rightLines.size() ? rightLines.get(i) : "–");
            String token = i < wrongLines.size() ? wrongLines.get(i) : "–";
            panel.text(parts ? "strong alert" : "strong", 260, y, parts ? "≠ " + token : token);
        }
        return panel;
    }

    private static List<String> excerpt(List<String> tokens, int first) {
        return tokens.subList(first, Math.min(tokens.size(), first + LINES)).stream()
                .map(token -> token.length() <= LONGEST_TOKEN ? token : token.substring(0, LONGEST_TOKEN - 1) + "…")
                .toList();
    }

    private static Message message(String key, Object... arguments) {
        return Message.of("result.mistake.any." + key, arguments);
    }
}
