package dicelab.puzzle;

import dicelab.Internal;
import java.util.List;
import java.util.Set;

/**
 * What a {@link Listing} does in one step.
 *
 * @param parts those of its lines that run
 * @param variables as they are afterwards, each named by an expression of the listing
 * @param signature of a recursive function, with the names of its parameters
 * @param calls its outermost open call and the innermost few, as they would be written
 * @param callsLeftOut how many more are open between those
 */
@Internal
public record CodeStep(
        Set<String> parts, List<Variable> variables, String signature, List<String> calls, int callsLeftOut) {

    public record Variable(String name, Object value) {}

    public CodeStep(Set<String> parts, List<Variable> variables) {
        this(parts, variables, "", List.of(), 0);
    }
}
