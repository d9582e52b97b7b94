package dicelab.puzzle;

import dicelab.Internal;
import java.util.List;

/** A catalogue that is given its mistakes place by place. Unless a subclass says otherwise, it has one style of program, and finds any two mistakes at once. */
@Internal
public abstract class ListedCatalogue implements Catalogue {
    private final Model faultless;
    private final List<List<Mistake>> places;
    private final List<Mistake> mistakes;
    private final List<Input> checkup;

    protected ListedCatalogue(Model faultless, List<List<Mistake>> places, List<Input> checkup) {
        this.faultless = faultless;
        this.places = places;
        this.mistakes = places.stream().flatMap(List::stream).toList();
        this.checkup = checkup;
    }

    @Override
    public final Model faultless() {
        return faultless;
    }

    @Override
    public final List<List<Mistake>> places() {
        return places;
    }

    @Override
    public final List<Mistake> mistakes() {
        return mistakes;
    }

    @Override
    public final List<Input> checkup() {
        return checkup;
    }

    @Override
    public List<Model> otherStyles() {
        return List.of();
    }

    @Override
    public int mostAtOnce() {
        return 2;
    }
}
