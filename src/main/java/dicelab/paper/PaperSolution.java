package dicelab.paper;

import dicelab.die.Fold;
import dicelab.die.Shape;
import dicelab.drawing.Figure;
import dicelab.drawing.FoldingNet;
import dicelab.puzzle.Insert;
import dicelab.puzzle.TokenSolution;
import dicelab.text.Language;
import dicelab.text.Message;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** No sheet takes more than ten moves, so every step is kept. */
final class PaperSolution extends TokenSolution {
    private static final long BYTES_PER_SHEET = 2000;

    private final PaperInput input;

    /** One sheet to fold, with its line of the output and the reason for it. */
    record Folded(Message name, FoldingNet net, String answer, boolean closes, Message why) {}

    record Folders(List<Folded> sheets, boolean printable) {}

    PaperSolution(PaperInput input) {
        super(
                input,
                Message.of("paper.steps.summary", input.sheets().size(), input.steps()),
                input.sheets().stream().map(input::answer).toList(),
                input.note(),
                new PaperTrace(input, PaperStep.all(input.sheets())),
                BYTES_PER_SHEET * input.sheets().size());
        this.input = input;
    }

    @Override
    public Optional<Insert> insert(Language language) {
        List<Folded> sheets = new ArrayList<>();
        for (Sheet sheet : input.sheets()) {
            Fold fold = sheet.fold();
            FoldingNet net = SheetModels.onScreen(sheet, language);
            sheets.add(new Folded(name(sheets.size()), net, input.answer(sheet), fold.isNet(), why(sheet)));
        }
        Folders folders = new Folders(sheets, sheets.stream().anyMatch(Folded::closes));
        return Optional.of(new Insert("paper/folders", Message.of("paper.folders.title"), folders));
    }

    /** A page for each net. One that is only another turned or mirrored would waste a page. */
    @Override
    public Optional<Insert> printable(Language language) {
        Set<Shape> seen = new HashSet<>();
        List<Figure> nets = new ArrayList<>();
        for (Sheet sheet : input.sheets()) {
            if (sheet.fold().isNet() && seen.add(sheet.shape().images().get(0))) {
                nets.add(SheetModels.toCutOut(sheet, language));
            }
        }
        return nets.isEmpty()
                ? Optional.empty()
                : Optional.of(new Insert("paper/dice", Message.of("teaching.net.title"), nets));
    }

    /** A sheet that was filled in from the first says so. */
    private Message name(int index) {
        Sheet first = input.sheets().get(0);
        Sheet sheet = input.sheets().get(index);
        String made = index > 0 && sheet.equals(first.turned())
                ? ".turned"
                : index > 0 && sheet.equals(first.mirrored()) ? ".mirrored" : "";
        return Message.of("paper.folders.grid" + made, index + 1);
    }

    /** Real paper cannot fold where four squares meet, and the one on screen parts there. */
    private static Message why(Sheet sheet) {
        Fold fold = sheet.fold();
        int cuts = Trait.BLOCK.isIn(sheet.shape()) ? 1 : 0;
        return Message.of("paper.folders." + fold.outcome(), fold.bareFaces().size(), cuts);
    }
}
