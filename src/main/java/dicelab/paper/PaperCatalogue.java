package dicelab.paper;

import dicelab.Internal;
import dicelab.puzzle.Catalogue;
import dicelab.puzzle.Input;
import dicelab.puzzle.ListedCatalogue;
import dicelab.puzzle.Mistake;
import dicelab.puzzle.Model;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The mistakes of a puzzle on sheets. A program makes at most one in deciding what is a net, and one in what follows. */
@Internal
public final class PaperCatalogue extends ListedCatalogue {
    private final List<Model> otherStyles;
    private final List<Input> examples;

    private PaperCatalogue(
            Model right,
            List<Model> otherStyles,
            List<List<Mistake>> places,
            List<Input> checkup,
            List<Input> examples) {
        super(right, places, checkup);
        this.otherStyles = otherStyles;
        this.examples = examples;
    }

    /**
     * Adds the mistakes that every such puzzle has to its own.
     *
     * @param deciding its own in deciding what is a net
     * @param answering those that can go with any of these
     * @param examples inputs that between them show every mistake
     */
    public static <P extends PaperProgram<P>> Catalogue of(
            P right,
            List<Model> otherStyles,
            List<Mistake> deciding,
            List<Mistake> answering,
            List<Input> checkup,
            Stream<Input> examples) {
        // Each size is worked out once, since it takes a fold.
        List<Input> sorted =
                examples
                        .collect(Collectors.groupingBy(Input::size, TreeMap::new, Collectors.toList()))
                        .values()
                        .stream()
                        .flatMap(List::stream)
                        .toList();
        List<Sheet> nets = sorted.stream()
                .map(input -> ((PaperInput) input).sheets().get(0))
                .distinct()
                .filter(sheet -> sheet.fold().isNet())
                .toList();
        List<Mistake> shared = new PaperMistakes<>(right, nets).all();
        return new PaperCatalogue(
                right,
                otherStyles,
                List.of(Stream.concat(shared.stream(), deciding.stream()).toList(), answering),
                checkup,
                sorted);
    }

    @Override
    public List<Model> otherStyles() {
        return otherStyles;
    }

    @Override
    public Stream<Input> smallInputs() {
        return examples.stream();
    }

    @Override
    public Optional<String> sharedTexts() {
        return Optional.of("paper");
    }
}
