package dicelab.puzzle;

import dicelab.Internal;
import dicelab.text.Message;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The mistakes that people make in one puzzle. */
public interface Catalogue {

    /** Every known mistake, in the order in which they are listed and tried. */
    List<Mistake> mistakes();

    /** The model with no mistake in it. */
    Model faultless();

    /** Right programs that are written another way, so that a mistake in them may print something else. */
    List<Model> otherStyles();

    /** The most mistakes in a set that must not be missed. Larger sets are tried as far as the work allows. */
    int mostAtOnce();

    /** At most three small inputs whose outputs tell the mistakes apart. */
    List<Input> checkup();

    /** Inputs among which to look for a mistake's example, smallest first, and always in the same order. */
    Stream<Input> smallInputs();

    /** The mistakes by the place in a program at which they are made. A program makes at most one at each place. */
    @Internal
    default List<List<Mistake>> places() {
        return mistakes().stream().map(List::of).toList();
    }

    /** What one search holds its models against. A puzzle with many mistakes gives one that prunes. */
    @Internal
    default Matcher matcher(List<Printout> printouts) {
        return (model, limit) -> Matcher.Match.of(model.fit(printouts, limit).orElse(null));
    }

    /** Ways to keep a family of unknown mistakes from showing, so that a known one can be found beside it. */
    @Internal
    default List<Isolation> isolations() {
        return List.of();
    }

    /** A program with these mistakes, each in its first form. Empty if an id is unknown, or two cannot go together. */
    @Internal
    default Optional<Model> model(Collection<String> ids) {
        Optional<Model> model = Optional.of(faultless());
        int added = 0;
        for (List<Mistake> place : places()) {
            Optional<Mistake> made =
                    place.stream().filter(each -> ids.contains(each.id())).findFirst();
            if (made.isPresent()) {
                model = model.flatMap(
                        sofar -> made.get().addSeenTo(sofar).stream().findFirst());
                added++;
            }
        }
        return added == ids.stream().distinct().count() ? model : Optional.empty();
    }

    /** The folder of messages that has the texts of the mistakes that it shares with another puzzle. */
    @Internal
    default Optional<String> sharedTexts() {
        return Optional.empty();
    }

    /** What some wrong outputs that no mistake explains all have in common, if that says where to look. */
    @Internal
    default Optional<Message> clue(List<Printout> wrong) {
        return Optional.empty();
    }

    /** How to follow a program that no mistake explains, if the puzzle has a {@code dbg} line. */
    @Internal
    default Optional<DbgReader> dbgReader() {
        return Optional.empty();
    }
}
