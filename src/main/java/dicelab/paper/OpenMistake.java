package dicelab.paper;

import dicelab.Internal;
import dicelab.puzzle.Mistake;
import dicelab.puzzle.Model;
import dicelab.puzzle.Printout;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * A mistake whose form is read from the outputs.
 *
 * @param seen the same mistake in the forms that its page shows
 */
@Internal
public record OpenMistake<P extends PaperProgram<P>>(Mistake seen, FormFinder<P> finder) implements Mistake {

    /**
     * One way to make the mistake.
     *
     * @param bits how much of it was chosen to suit the outputs; more than 0
     */
    public record Form<P>(Consumer<P> change, double bits) {}

    /** Proposes the one form that could make a program print these outputs. Whether it does is checked afterwards. */
    @FunctionalInterface
    public interface FormFinder<P> {
        Optional<Form<P>> find(P program, List<Printout> printouts);
    }

    @Override
    public String id() {
        return seen.id();
    }

    @Override
    @SuppressWarnings("unchecked")
    public List<Model> addTo(Model model) {
        return List.of(((P) model).with(program -> program.open = finder));
    }

    @Override
    public List<Model> addSeenTo(Model model) {
        return seen.addTo(model);
    }

    @Override
    public List<Model> forms() {
        return seen.forms();
    }

    @Override
    public boolean isOpen() {
        return true;
    }
}
