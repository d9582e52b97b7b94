package dicelab.block;

import dicelab.die.Side;
import dicelab.drawing.Figure;
import dicelab.drawing.Mark;
import dicelab.drawing.Net;
import dicelab.drawing.Panel;
import dicelab.drawing.Tile;
import dicelab.puzzle.Exhibit;
import dicelab.puzzle.SideBySide;
import dicelab.puzzle.Slip;
import dicelab.puzzle.Solution;
import dicelab.text.Language;
import dicelab.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A mistaken program's terms beside the right ones. */
final class BlockSideBySide implements SideBySide {
    private static final long BYTES = 1_024;

    private final BlockInput block;
    private final List<Term> right;
    private final List<Term> wrong;
    private final String printed;

    BlockSideBySide(BlockInput block, BlockProgram program) {
        this.block = block;
        right = BlockSolver.terms(block);
        wrong = program.terms(block);
        printed = program.tokens(block).get(0);
    }

    Slip slip() {
        int step = firstFault().orElse(block.steps());
        return new Slip(step, null, at(block.solve(), null, step, false));
    }

    @Override
    public Course course() {
        Integer slip = firstFault().orElse(null);
        return isPrintedRight()
                ? new Course(Outcome.RIGHT_OUTPUT, null, slip, null)
                : new Course(Outcome.WRONG_OUTPUT, null, slip, block.steps());
    }

    @Override
    public Exhibit at(Solution solution, Solution.@Nullable Start start, int step, boolean hidesTotals) {
        Message usual = solution.trace().sentence(step);
        Message sentence = fault(step)
                .or(() -> firstFault()
                        .map(slip ->
                                Message.of("result.mistake.any." + (step < slip ? "before" : "after"), usual, slip)))
                .orElse(usual);
        return new Exhibit(
                sentence,
                language -> Figure.of(
                        panel("right", right, step, Long.toString(BlockSolver.answer(block)), language),
                        panel("wrong", wrong, step, printed, language),
                        new BlockFigure(block, right.subList(0, step), language).standing()));
    }

    @Override
    public long bytes() {
        return BYTES;
    }

    private Optional<Integer> firstFault() {
        return IntStream.rangeClosed(1, block.steps())
                .boxed()
                .filter(step -> fault(step).isPresent())
                .findFirst();
    }

    /** What goes wrong in this step itself, whatever went wrong before. */
    private Optional<Message> fault(int step) {
        if (step == 0) {
            return Optional.empty();
        }
        Term good = right.get(step - 1);
        Term bad = wrong.get(step - 1);
        if (wrong.size() > right.size()) {
            return isPrintedRight()
                    ? Optional.empty()
                    : say(
                            "formula",
                            wrong.get(0).dice(),
                            wrong.get(1).dice(),
                            wrong.get(2).dice());
        }
        if (bad.dice() != good.dice()) {
            return say("count", step, bad.dice(), good.dice());
        }
        if (bad.sum() != good.sum() && good.dice() > 0) {
            return Optional.of(wrongFaces(good, bad));
        }
        long before = step == 1 ? 0 : wrong.get(step - 2).total();
        long total = before + good.dice() * good.sum();
        if (bad.total() != total) {
            return say("total", total, bad.total());
        }
        boolean misprinted = step == block.steps() && !printed.equals(Long.toString(bad.total()));
        return misprinted ? say("printed", bad.total(), printed) : Optional.empty();
    }

    private Message wrongFaces(Term good, Term bad) {
        if (bad.sum() != block.sum(bad.faces())) {
            return Message.of("block.slip.start", bad.sum(), good.sum());
        }
        if (block.size() == 1) {
            return Message.of("block.slip.single", Face.ALL.size() - bad.faces().size(), bad.sum(), good.sum());
        }
        return bad.faces().stream()
                .filter(face -> bad.faces().contains(face.opposite()))
                .findFirst()
                .map(face -> Message.of(
                        "block.slip.opposite", FaceTiles.named(block, face), FaceTiles.named(block, face.opposite())))
                .orElse(Message.of(
                        "block.slip.larger",
                        FaceTiles.named(block, bad.faces()),
                        FaceTiles.named(block, good.faces())));
    }

    /** One program's faces at a step, and its arithmetic. A formula for a single die takes all its terms at once. */
    private Panel panel(String whose, List<Term> terms, int step, String output, Language language) {
        boolean last = step == block.steps();
        List<Term> taken = step == 0 ? List.of() : terms.subList(step - 1, last ? terms.size() : step);
        Term term = taken.isEmpty() ? new Term(0, List.of(), 0, 0) : taken.get(taken.size() - 1);
        Message title = Message.of("result.mistake.any." + whose);
        Message total = Message.of(last ? "block.slip.prints" : "block.slip.so-far");
        String number = last ? output : BlockTrace.say("plain", term.total()).in(language);
        Message name = Message.of("block.slip.name", title, FaceTiles.netName(block, term.faces()), total, number);
        Panel panel = new Panel(BlockFigure.NARROW, Panel.HEIGHT, name.in(language));
        String colour = whose.equals("right") ? " good" : " alert";
        panel.text("caption" + colour, 140, 24, title.in(language));
        boolean faulty = whose.equals("wrong")
                && step > 0
                && term.sum() != right.get(step - 1).sum();
        Function<Side, Tile> net = FaceTiles.net(block, term.faces());
        Net.WIDE.draw(
                panel,
                20,
                54,
                60,
                net.andThen(tile -> faulty && tile.mark() == Mark.CHOSEN ? tile.marked(Mark.CHANGED) : tile));
        String working = taken.stream()
                .map(each ->
                        Message.of("block.slip.term", each.dice(), each.sum()).in(language))
                .collect(Collectors.joining(" + "));
        panel.text(working.length() > 18 ? "" : "sum", 140, 290, working.replace("+ -", "− "));
        panel.text("faint", 140, 336, total.in(language));
        panel.text("sum" + colour, 140, 368, number);
        return panel;
    }

    private boolean isPrintedRight() {
        return printed.equals(Long.toString(BlockSolver.answer(block)));
    }

    private static Optional<Message> say(String key, Object... arguments) {
        return Optional.of(Message.of("block.slip." + key, arguments));
    }
}
