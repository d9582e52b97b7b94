package dicelab.starter;

import dicelab.die.Direction;
import dicelab.die.Side;
import dicelab.drawing.Figure;
import dicelab.drawing.Mark;
import dicelab.drawing.Net;
import dicelab.drawing.Panel;
import dicelab.drawing.Tile;
import dicelab.drawing.Words;
import dicelab.puzzle.CsvWriter;
import dicelab.puzzle.Trace;
import dicelab.text.Language;
import dicelab.text.Message;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.stream.IntStream;

/** The steps as people see them. There is one more die than there are rolls: that of step 0. */
record StarterTrace(List<Direction> rolls, List<PaintedDie> dice) implements Trace {

    @Override
    public Message sentence(int step) {
        int face = dice.get(step).bottom();
        if (step == 0) {
            return Message.of("starter.steps.start", face);
        }
        Message way = Words.direction(rolls.get(step - 1));
        return Message.of(paints(step) ? "starter.steps.paints" : "starter.steps.again", way, face);
    }

    @Override
    public Figure figure(int step, Language language) {
        Panel panel = new Panel(320, Panel.HEIGHT, name(step, language));
        panel.caption(Message.of("starter.steps.caption").in(language));
        Net.UPRIGHT.draw(
                panel,
                28,
                40,
                88,
                side -> tile(step, side).noted(Words.side(side).in(language)));
        return Figure.of(panel);
    }

    @Override
    public List<Message> columns() {
        return List.of(Words.side(Side.BOTTOM), Message.of("starter.steps.painted"));
    }

    @Override
    public List<Row> rows(int first, int last, Language language) {
        return IntStream.rangeClosed(first, last)
                .mapToObj(step -> row(step, language))
                .toList();
    }

    @Override
    public void writeCsv(Writer out) throws IOException {
        Iterable<Integer> steps = () -> IntStream.range(1, dice.size()).iterator();
        CsvWriter.writeSteps(out, "command,bottom,painted", steps, (csv, step) -> {
            csv.field(rolls.get(step - 1).command());
            csv.field(dice.get(step).bottom()).field(dice.get(step).paintedFaces());
        });
    }

    private Row row(int step, Language language) {
        PaintedDie die = dice.get(step);
        String net =
                Net.UPRIGHT.small(name(step, language), side -> tile(step, side).marked(Mark.NONE));
        return new Row(step, net, List.of("" + die.bottom(), "" + die.paintedFaces()), !paints(step));
    }

    private boolean paints(int step) {
        return step == 0 || !dice.get(step - 1).isPainted(dice.get(step).bottom());
    }

    /** A painted face is framed as well as tinted, so that nothing rests on colour alone. */
    private Tile tile(int step, Side side) {
        PaintedDie die = dice.get(step);
        int face = die.orientation().label(side);
        boolean painted = die.isPainted(face);
        return new Tile("" + face, "", painted ? face : 0, "", painted ? Mark.CHANGED : Mark.NONE);
    }

    private String name(int step, Language language) {
        return Message.of("starter.steps.name", step, dice.get(step).paintedFaces())
                .in(language);
    }
}
