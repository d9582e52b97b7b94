package dicelab.diagnosis;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.UncheckedIOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A diagnosis for scripts. Its components are the keys of the JSON.
 *
 * @param firstWrongStep the step at which the outputs part; null where that has no meaning
 * @param explanations the smallest sets of mistake ids that reproduce all the output
 * @param counterexample a failing input that was found by running the program
 * @param formFaults the ids of the faults of form in the output
 * @param searchCutShort whether the search reached its bound, so that explanations may be missing
 * @param alsoFits a set that reproduces all the output too, but to which the explanations are preferred
 */
public record Report(
        Verdict verdict,
        @Nullable Integer firstWrongStep,
        List<List<String>> explanations,
        @Nullable String counterexample,
        List<String> formFaults,
        boolean searchCutShort,
        List<List<String>> alsoFits) {
    private static final ObjectMapper JSON = new ObjectMapper();

    /** A report with nothing to add to the first four keys. */
    Report(
            Verdict verdict,
            @Nullable Integer firstWrongStep,
            List<List<String>> explanations,
            @Nullable String counterexample) {
        this(verdict, firstWrongStep, explanations, counterexample, List.of(), false, List.of());
    }

    Report withCounterexample(String input) {
        return new Report(verdict, firstWrongStep, explanations, input, formFaults, searchCutShort, alsoFits);
    }

    /** One line, with no line end. */
    public String json() {
        return json(this);
    }

    static String json(Record report) {
        try {
            return JSON.writeValueAsString(report);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
