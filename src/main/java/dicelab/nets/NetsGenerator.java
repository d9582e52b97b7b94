package dicelab.nets;

import static dicelab.paper.Hexominoes.NETS;
import static dicelab.paper.Hexominoes.OTHERS;

import dicelab.die.Shape;
import dicelab.paper.Hexominoes;
import dicelab.paper.PaperGenerator;
import dicelab.paper.Placement;
import dicelab.paper.Sheet;
import dicelab.puzzle.Chance;
import dicelab.puzzle.Input;
import dicelab.puzzle.InputFeatures;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes three grids at a time. */
final class NetsGenerator implements PaperGenerator {

    /** Each grid is a net or not with even chances. */
    @Override
    public Input draw(Chance chance) {
        return NetsInput.of(Stream.generate(() -> Hexominoes.anywhere(chance.percent(50) ? NETS : OTHERS, chance))
                .limit(NetsInput.GRIDS)
                .toArray(Shape[]::new));
    }

    /** Every image of every net, and every other shape: two nets and one other in an input, in changing order. */
    @Override
    public List<EdgeCase> edgeCases() {
        Chance chance = new Chance(0);
        List<Shape> nets = Hexominoes.images(NETS);
        int half = nets.size() / 2;
        List<EdgeCase> cases = new ArrayList<>();
        for (int i = 0; i < half; i++) {
            Shape other = Hexominoes.anyImage(OTHERS.get(i % OTHERS.size()), chance);
            List<Shape> shapes = new ArrayList<>(List.of(nets.get(i), nets.get(half + i), other));
            Collections.rotate(shapes, i);
            cases.add(new EdgeCase("at-an-edge", placed(shapes, Placement.atAnEdge(i))));
        }
        return cases;
    }

    @Override
    public InputFeatures inputFeatures() {
        return new NetsFeatures();
    }

    /** Blanks out one grid at a time, so that those that the failure needs stand out. */
    @Override
    public List<Stream<Input>> cuts(Input input, int rightLines) {
        return List.of(IntStream.range(0, NetsInput.GRIDS).mapToObj(grid -> {
            List<Sheet> sheets = new ArrayList<>(((NetsInput) input).sheets());
            sheets.set(grid, Sheet.of(Placement.SOUTH_EAST.place(NetsInput.FILLER)));
            return new NetsInput(sheets);
        }));
    }

    /**
     * All 216 images, and each net in a second place. The grids of an input are alike and lie alike, so that it says
     * something about them all. Then some unlike grids in each position, to tell a bug of shape from one of order.
     */
    static List<Input> everyShape(Chance chance) {
        List<Input> inputs = new ArrayList<>();
        for (Shape shape : Hexominoes.ALL) {
            for (List<Shape> three : inThrees(Hexominoes.images(shape))) {
                boolean middle = OTHERS.contains(shape) && chance.percent(25);
                inputs.add(placed(three, middle ? Placement.MIDDLE : Placement.atAnEdge(inputs.size())));
            }
        }
        inThrees(Hexominoes.images(NETS)).forEach(three -> inputs.add(placed(three, Placement.MIDDLE)));
        for (int i = 0; i < NETS.size(); i++) {
            List<Shape> shapes = new ArrayList<>(List.of(
                    Hexominoes.anywhere(List.of(NETS.get(i)), chance),
                    Hexominoes.anywhere(i % 2 == 0 ? OTHERS : NETS, chance),
                    Hexominoes.anywhere(OTHERS, chance)));
            for (int turn = 0; turn < NetsInput.GRIDS; turn++) {
                inputs.add(NetsInput.of(shapes.toArray(Shape[]::new)));
                Collections.rotate(shapes, 1);
            }
        }
        return inputs;
    }

    /** The last three are made up from the first. */
    private static List<List<Shape>> inThrees(List<Shape> shapes) {
        return IntStream.iterate(0, from -> from < shapes.size(), from -> from + NetsInput.GRIDS)
                .mapToObj(from -> IntStream.range(from, from + NetsInput.GRIDS)
                        .mapToObj(i -> shapes.get(i % shapes.size()))
                        .toList())
                .toList();
    }

    private static Input placed(List<Shape> shapes, Placement placement) {
        return NetsInput.of(shapes.stream().map(placement::place).toArray(Shape[]::new));
    }
}
