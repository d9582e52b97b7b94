package dicelab.block;

import dicelab.die.Orientation;
import dicelab.drawing.Figure;
import dicelab.drawing.Net;
import dicelab.puzzle.CodeStep;
import dicelab.puzzle.CsvWriter;
import dicelab.puzzle.Listing;
import dicelab.puzzle.Question;
import dicelab.puzzle.Trace;
import dicelab.text.Language;
import dicelab.text.Message;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The steps as people see them: one for each term of the sum. */
record BlockTrace(BlockInput block, List<Term> terms) implements Trace {

    @Override
    public Message sentence(int step) {
        long n = block.size();
        if (step == 0) {
            return n == 1 ? say("start.single") : say("start", n, 5 * n * n);
        }
        Term term = terms.get(step - 1);
        if (n == 1) {
            Face hidden = block.ascending().get(term.faces().size());
            return say("single", FaceTiles.named(block, hidden), term.total());
        }
        Message dice = say(term.dice() == 0 ? "dice.none" : "dice." + step, term.dice());
        List<Face> before = term.faces().subList(0, step - 1);
        return block.ascending().stream()
                .filter(face -> before.contains(face.opposite()) && block.value(face) < block.value(term.newest()))
                .findFirst()
                .map(face -> say(
                        "passes-over",
                        dice,
                        FaceTiles.named(block, term.newest()),
                        FaceTiles.named(block, face),
                        face.opposite().name()))
                .orElse(say("takes." + step, dice, FaceTiles.named(block, term.newest())));
    }

    @Override
    public Figure figure(int step, Language language) {
        return new BlockFigure(block, terms.subList(0, step), language).figure(null);
    }

    @Override
    public Question question(int step) {
        return new BlockQuestion(block, terms.subList(0, step));
    }

    @Override
    public CodeStep code(int step, Listing listing) {
        if (step == 0) {
            return new CodeStep(Set.of("start"), List.of(new CodeStep.Variable("total", 0)));
        }
        Term term = terms.get(step - 1);
        CodeStep.Variable total = new CodeStep.Variable("total", term.total());
        if (block.size() == 1) {
            return new CodeStep(Set.of("single", "last"), List.of(total));
        }
        return new CodeStep(
                step == terms.size() ? Set.of("term", "last") : Set.of("term"),
                List.of(
                        new CodeStep.Variable("k", step - 1),
                        new CodeStep.Variable("least[k]", block.value(term.newest())),
                        new CodeStep.Variable("shown", term.sum()),
                        new CodeStep.Variable("dice[k]", term.dice()),
                        total));
    }

    @Override
    public List<Message> columns() {
        return Message.each("block.steps.column.", "faces", "dice", "sum", "total");
    }

    @Override
    public List<Row> rows(int first, int last, Language language) {
        return IntStream.rangeClosed(first, last)
                .mapToObj(step -> row(step, language))
                .toList();
    }

    @Override
    public void writeCsv(Writer out) throws IOException {
        CsvWriter.writeSteps(out, "faces,dice,sum,total", terms, (csv, term) -> {
            csv.field(term.faces().size()).field(term.dice()).field(term.sum()).field(term.total());
        });
    }

    private Row row(int step, Language language) {
        Term term = step == 0 ? new Term(0, List.of(), 0, 0) : terms.get(step - 1);
        String net = Net.WIDE.small(
                FaceTiles.netName(block, term.faces()).in(language),
                FaceTiles.only(block, step == 0 ? Face.ALL : term.faces(), Orientation.FIRST));
        Stream<Object> cells = step == 0
                ? Stream.of("", "", "", 0)
                : Stream.of(term.faces().size(), term.dice(), term.sum(), term.total());
        return new Row(
                step, net, cells.map(cell -> say("plain", cell).in(language)).toList(), step > 0 && term.dice() == 0);
    }

    static Message say(String key, Object... arguments) {
        return Message.of("block.steps." + key, arguments);
    }
}
