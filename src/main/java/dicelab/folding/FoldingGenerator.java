package dicelab.folding;

import static dicelab.paper.Hexominoes.NETS;
import static dicelab.paper.Hexominoes.OTHERS;

import dicelab.die.Fold;
import dicelab.die.Shape;
import dicelab.die.Side;
import dicelab.die.Square;
import dicelab.paper.Hexominoes;
import dicelab.paper.PaperGenerator;
import dicelab.paper.Placement;
import dicelab.paper.Sheet;
import dicelab.puzzle.Chance;
import dicelab.puzzle.Input;
import dicelab.puzzle.InputFeatures;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes one numbered grid at a time. */
final class FoldingGenerator implements PaperGenerator {
    private static final int KIT_SIZE = 300;
    private static final int WRAPPED = 4;
    private static final EdgeCase ROW_OF_FIVE = new EdgeCase("row-of-five", new FoldingInput(Sheet.of("/21534/6")));

    @Override
    public Input draw(Chance chance) {
        if (chance.percent(10)) {
            return withOneAstray(chance.oneOf(NETS), chance);
        }
        Shape shape = Hexominoes.anywhere(chance.percent(60) ? NETS : OTHERS, chance);
        return numbered(shape, chance.below(Fold.SQUARES), chance);
    }

    /** As many of the kit's as a pack has room for. Each net has eight inputs there or more, so none is passed over. */
    @Override
    public List<EdgeCase> edgeCases() {
        return Stream.of(spaced("net", 7), spaced("collision", 15), spaced("apart", 6), Stream.of(ROW_OF_FIVE))
                .flatMap(cases -> cases)
                .toList();
    }

    @Override
    public InputFeatures inputFeatures() {
        return new FoldingFeatures();
    }

    @Override
    public int kitSize() {
        return KIT_SIZE;
    }

    /** There is nothing to take away, and the kit has every shape. Only the numbering can be made plainer. */
    @Override
    public List<Stream<Input>> cuts(Input input, int rightLines) {
        return List.of(Stream.of(new FoldingInput(
                new Sheet(((FoldingInput) input).sheet().shape().squares(), true))));
    }

    /** All 216 images; each net both at an edge and in the middle, with 1 on each of its squares; and squares apart. */
    static List<Input> everyShape(Chance chance) {
        List<Input> inputs = new ArrayList<>();
        for (Shape net : NETS) {
            List<List<Square>> images = Hexominoes.images(net).stream()
                    .map(image -> matched(net, image))
                    .toList();
            for (int i = 0; i < 2 * images.size(); i++) {
                Shape image = new Shape(images.get(i / 2));
                Placement placement = i % 2 == 0 ? Placement.MIDDLE : Placement.atAnEdge(inputs.size() / 2);
                int one = image.squares().indexOf(images.get(i / 2).get(i % Fold.SQUARES));
                inputs.add(numbered(placement.place(image), one, chance));
            }
        }
        for (Shape image : Hexominoes.images(OTHERS)) {
            Placement placement = chance.percent(25) ? Placement.MIDDLE : Placement.atAnEdge(inputs.size());
            inputs.add(numbered(placement.place(image), chance.below(Fold.SQUARES), chance));
        }
        NETS.forEach(net -> inputs.add(withOneAstray(net, chance)));
        IntStream.range(0, WRAPPED).forEach(i -> inputs.add(wrapped(i % 2 == 0, chance)));
        return inputs;
    }

    /** The squares of an image of a shape, each at the index of the square of the shape that was turned onto it. */
    private static List<Square> matched(Shape shape, Shape image) {
        List<Square> squares = shape.squares();
        for (int i = 0; !new Shape(squares).at(0, 0).equals(image); i++) {
            // Two mirrors, taken in turn, pass through all eight images.
            boolean diagonal = i % 2 == 0;
            squares = squares.stream()
                    .map(at -> diagonal ? new Square(at.column(), at.row()) : new Square(at.row(), -at.column()))
                    .toList();
        }
        Square corner = new Shape(squares).corner();
        return squares.stream()
                .map(at -> new Square(at.row() - corner.row(), at.column() - corner.column()))
                .toList();
    }

    /** A net with one square moved away from the rest, which still hold 1 and its opposite. */
    private static Input withOneAstray(Shape net, Chance chance) {
        while (true) {
            Shape shape = Hexominoes.anywhere(List.of(net), chance);
            List<Square> squares = new ArrayList<>(
                    numbered(shape, chance.below(Fold.SQUARES), chance).sheet().squares());
            Square astray = new Square(chance.below(Sheet.SIDE), chance.below(Sheet.SIDE));
            squares.set(chance.between(1, Fold.SQUARES - 1), astray);
            Sheet sheet = new Sheet(squares, true);
            Fold fold = sheet.fold();
            if (fold.apart().equals(List.of(astray)) && !fold.squares(Side.TOP).isEmpty()) {
                return new FoldingInput(sheet);
            }
        }
    }

    /** A net whose first row or column has gone round to the far edge, where an index of -1 finds it. */
    private static Input wrapped(boolean row, Chance chance) {
        Shape net = Hexominoes.anyImage(chance.oneOf(NETS), chance).at(row ? -1 : 1, row ? 1 : -1);
        Shape shape = new Shape(net.squares().stream()
                .map(at -> new Square(Math.floorMod(at.row(), Sheet.SIDE), Math.floorMod(at.column(), Sheet.SIDE)))
                .toList());
        Square nearest = Collections.min(shape.squares(), Comparator.comparingInt(at -> row ? at.row() : at.column()));
        return numbered(shape, shape.squares().indexOf(nearest), chance);
    }

    /** With 1 on the square of this index, and the other numbers anywhere. */
    private static FoldingInput numbered(Shape shape, int one, Chance chance) {
        List<Square> squares = new ArrayList<>(shape.squares());
        Collections.swap(squares, 0, one);
        for (int i = Fold.SQUARES - 1; i > 1; i--) {
            Collections.swap(squares, i, chance.between(1, i));
        }
        return new FoldingInput(new Sheet(squares, true));
    }

    private static Stream<EdgeCase> spaced(String name, int stride) {
        List<Input> all = everyShape(new Chance(0)).stream()
                .filter(input -> ((FoldingInput) input).sheet().fold().outcome().equals(name))
                .toList();
        return IntStream.iterate(0, i -> i < all.size(), i -> i + stride).mapToObj(i -> new EdgeCase(name, all.get(i)));
    }
}
