package dicelab.scoring;

import dicelab.board.DieTiles;
import dicelab.die.Side;
import dicelab.drawing.Figure;
import dicelab.drawing.Net;
import dicelab.drawing.Words;
import dicelab.puzzle.Checkpoints;
import dicelab.puzzle.CodeStep;
import dicelab.puzzle.CodeStep.Variable;
import dicelab.puzzle.CsvWriter;
import dicelab.puzzle.Listing;
import dicelab.puzzle.Question;
import dicelab.puzzle.Trace;
import dicelab.text.Language;
import dicelab.text.Message;
import java.io.IOException;
import java.io.Writer;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The moves as people see them. */
record ScoringTrace(ScoringInput input, Checkpoints<Move> moves) implements Trace {
    private static final String NOTHING = "–";

    @Override
    public Message sentence(int number) {
        Move move = moves.step(number);
        if (number == 0) {
            return say("start");
        }
        Message edge = Words.direction(move.rolled().reverse());
        return say(
                "move",
                say(move.bounced() ? "bounced" : "rolled", Words.direction(move.rolled()), move.cell(), edge),
                say("scores", move.cell(), move.size(), move.points()),
                say(move.turn().key(), move.comparison(), Words.direction(move.heading())));
    }

    @Override
    public Figure figure(int number, Language language) {
        return new ScoringFigure(this, number, language).draw();
    }

    @Override
    public Question question(int number) {
        return new ScoringQuestion(this, moves.step(number - 1), moves.step(number));
    }

    @Override
    public CodeStep code(int number, Listing listing) {
        Move move = moves.step(number);
        Set<String> parts = new HashSet<>(
                number == 0 ? Set.of("start") : Set.of("move", move.turn().key()));
        if (move.bounced()) {
            parts.add("bounce");
        }
        if (number == input.steps()) {
            parts.add("print");
        }
        return new CodeStep(
                parts,
                List.of(
                        new Variable("row", move.die().row()),
                        new Variable("col", move.die().column()),
                        new Variable("d", Turn.HEADINGS.indexOf(move.heading())),
                        new Variable(
                                "die", Stream.of(Side.values()).map(move::face).toList()),
                        new Variable("total", move.total())));
    }

    @Override
    public List<Message> columns() {
        return Message.each("scoring.steps.column.", "rolled", "cell", "points", "total", "turn");
    }

    @Override
    public List<Row> rows(int first, int last, Language language) {
        return moves.map(first, last, () -> row(moves.step(0), language), move -> row(move, language));
    }

    @Override
    public void writeCsv(Writer out) throws IOException {
        String columns = "rolled,bounced,row,column,top,bottom,north,south,east,west,cell,size,points,total,heading";
        CsvWriter.writeSteps(out, columns, moves.steps(1, input.steps()), (csv, move) -> {
            csv.field(move.rolled().command()).field(move.bounced());
            csv.field(move.die().row()).field(move.die().column());
            for (Side side : Side.values()) {
                csv.field(move.face(side));
            }
            csv.field(move.cell()).field(move.size()).field(move.points()).field(move.total());
            csv.field(move.heading().command());
        });
    }

    private static Row row(Move move, Language language) {
        String place = "(" + move.die().row() + ", " + move.die().column() + ")";
        String heading = Words.direction(move.heading()).in(language);
        List<String> cells = move.number() == 0
                ? List.of(NOTHING, place, NOTHING, "0", heading)
                : List.of(
                        say(move.bounced() ? "cell.bounced" : "cell.rolled", Words.direction(move.rolled()))
                                .in(language),
                        place,
                        move.cell() + "×" + move.size() + " =\u00a0" + move.points(),
                        Long.toString(move.total()),
                        move.comparison() + " " + move.turn().arrow + heading);
        String name = say("name.small", move.face(Side.TOP), move.bottom()).in(language);
        return new Row(
                move.number(),
                Net.UPRIGHT.small(name, DieTiles.labels(move.die().orientation())),
                cells,
                false);
    }

    private static Message say(String key, Object... arguments) {
        return Message.of("scoring.steps." + key, arguments);
    }
}
