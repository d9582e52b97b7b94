package dicelab.paper;

import dicelab.die.Direction;
import dicelab.die.Fold;
import dicelab.die.Fold.Move;
import dicelab.drawing.Figure;
import dicelab.drawing.Net;
import dicelab.drawing.Words;
import dicelab.paper.PaperStep.Kind;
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
import java.util.stream.IntStream;

/** The die's moves over each sheet in turn, as people see them. A sheet's last move also gives its answer. */
record PaperTrace(PaperInput input, List<PaperStep> steps) implements Trace {

    @Override
    public Message sentence(int step) {
        PaperStep now = steps.get(step);
        Message move = describe(now);
        return now.isLast() ? Message.of("paper.steps.both", move, verdict(now)) : move;
    }

    @Override
    public Figure figure(int step, Language language) {
        return new PaperFigure(input, language).of(steps.get(step));
    }

    @Override
    public Question question(int step) {
        return new PaperQuestion(input, steps.get(step));
    }

    @Override
    public CodeStep code(int step, Listing listing) {
        return PaperCode.at(steps.get(step));
    }

    @Override
    public List<Message> columns() {
        return Message.each("paper.steps.column.", "move", "square", "face", "faces", "prints");
    }

    @Override
    public List<Row> rows(int first, int last, Language language) {
        return IntStream.rangeClosed(first, last)
                .mapToObj(step -> row(step, language))
                .toList();
    }

    @Override
    public void writeCsv(Writer out) throws IOException {
        CsvWriter.writeSteps(
                out, "grid,command,back,row,column,face,faces", steps.subList(1, steps.size()), (csv, now) -> {
                    Move move = now.move();
                    Direction direction = move.direction();
                    csv.field(now.grid())
                            .field(direction == null ? 0 : direction.command())
                            .field(move.back());
                    csv.field(move.square().row()).field(move.square().column());
                    csv.field(Faces.index(move.face())).field(now.faces());
                });
    }

    /** What the step's move does, without the verdict. */
    private static Message describe(PaperStep now) {
        Move move = now.move();
        Sheet sheet = now.sheet();
        return Message.of(
                "paper.steps." + now.kind().key(),
                way(move),
                sheet.name(move.square()),
                Faces.name(move.face()),
                sheet.name(now.fold().squares(move.face()).get(0)),
                sheet.numbered() ? 0 : now.grid());
    }

    /** The direction of a roll, in words. A die that is put down has none. */
    static Object way(Move move) {
        Direction direction = move.direction();
        return direction == null ? "" : Words.direction(direction);
    }

    private Message verdict(PaperStep last) {
        Fold fold = last.fold();
        String answer = input.answer(last.sheet());
        if (fold.isNet()) {
            return Message.of(input.puzzleId() + ".steps.net", answer);
        }
        List<String> lacking = fold.apart().isEmpty()
                ? fold.bareFaces().stream().map(Faces::name).sorted().toList()
                : fold.apart().stream().map(last.sheet()::shortName).sorted().toList();
        String key = fold.apart().isEmpty() ? "paper.steps.bare" : "paper.steps.apart";
        return Message.of(key, answer, String.join(", ", lacking), lacking.size());
    }

    private Row row(int step, Language language) {
        PaperStep now = steps.get(step);
        Move move = now.move();
        String face = Faces.name(move.face());
        String net = Net.UPRIGHT.small(
                Message.of("paper.steps.name.small", face).in(language), side -> Faces.tile(move.face(side)));
        boolean down = now.kind() != Kind.START;
        int grid = now.sheet().numbered() ? 0 : now.grid();
        List<String> cells = List.of(
                Message.of("paper.steps.row." + now.kind().key(), way(move), grid)
                        .in(language),
                down ? now.sheet().shortName(move.square()) : "",
                down ? face : "",
                Integer.toString(now.faces()),
                now.isLast() ? input.answer(now.sheet()) : "");
        return new Row(step, net, cells, now.kind() == Kind.BACK);
    }
}
