package dicelab.block;

import dicelab.drawing.Figure;
import dicelab.drawing.FoldingNet;
import dicelab.drawing.Net;
import dicelab.puzzle.Example;
import dicelab.puzzle.Lesson;
import dicelab.text.Language;
import dicelab.text.Message;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The lesson's pictures and numbers, all worked out by the solver. */
final class BlockLesson {
    private BlockLesson() {}

    /** Its examples are the puzzle's three: the two smallest faces opposite, a single die, and the largest block. */
    static Lesson of(List<Example> examples, Language language) {
        BlockInput block = Block.OPPOSITE;
        List<Term> terms = BlockSolver.terms(block);
        BlockFigure before = new BlockFigure(block, List.of(), language);
        BlockFigure after = new BlockFigure(block, terms, language);
        BlockFigure single = new BlockFigure(Block.SINGLE, BlockSolver.terms(Block.SINGLE), language);
        BlockFigure largest = new BlockFigure(Block.LARGEST, BlockSolver.terms(Block.LARGEST), language);
        List<Face> smallest = block.ascending().subList(0, BlockSolver.MOST_FACES_SHOWN);
        Term corner = terms.get(terms.size() - 1);

        Map<String, Object> exhibits = new HashMap<>();
        examples.forEach(example -> exhibits.put(example.id() + "Example", example));
        exhibits.put("uncounted", Figure.of(before.standing(), before.unfolded()));
        exhibits.put("counted", Figure.of(after.standing(), after.unfolded()));
        exhibits.put(
                "counts",
                say(
                        "places.answer",
                        terms.get(0).dice(),
                        terms.get(1).dice(),
                        corner.dice(),
                        5 * block.size() * block.size()));
        exhibits.put("unchosen", Figure.of(before.die(null)));
        exhibits.put("chosen", Figure.of(after.die(null), after.standing()));
        exhibits.put("cornerQuestion", say("opposite.question", FaceTiles.named(block, smallest), block.sum(smallest)));
        exhibits.put("cornerAnswer", say("opposite.answer", FaceTiles.named(block, corner.faces()), corner.sum()));
        exhibits.put("single", Figure.of(single.die(null), single.unfolded()));
        exhibits.put("singleQuestion", say("single.question", Block.SINGLE.values()));
        exhibits.put("singleAnswer", Block.SINGLE.solve().trace().sentence(1));
        exhibits.put("largest", Figure.of(largest.standing(), largest.unfolded()));
        FoldingNet net =
                new FoldingNet(Net.WIDE, Message.of("block.page.net.name").in(language), FaceTiles::letter);
        return new Lesson(List.of("places", "fold", "opposite", "single", "bits"), net, Map.copyOf(exhibits));
    }

    private static Message say(String key, Object... arguments) {
        return Message.of("block.lesson." + key, arguments);
    }
}
