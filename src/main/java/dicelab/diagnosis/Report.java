package dicelab.diagnosis;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.UncheckedIOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A diagnosis for scripts. Its components are the keys of the JSON.
 *
 * @param firstWrongStep the command at which the outputs part; null where that has no meaning
 * @param explanations the smallest sets of mistake ids that reproduce all the output
 * @param counterexample a failing input that was found by running the program
 * @param formFaults the ids of the faults of form in the output
 * @param searchCutShort whether some sets of mistakes were never tried, so that explanations may be missing
 */
public record Report(
        Verdict verdict,
        @Nullable Integer firstWrongStep,
        List<List<String>> explanations,
        @Nullable String counterexample,
        List<String> formFaults,
        boolean searchCutShort) {
    private static final ObjectMapper JSON = new ObjectMapper();

    /** A report with no fault of form, and no search left unfinished. */
    public Report(
            Verdict verdict,
            @Nullable Integer firstWrongStep,
            List<List<String>> explanations,
            @Nullable String counterexample) {
        this(verdict, firstWrongStep, explanations, counterexample, List.of(), false);
    }

    /** One line, with no line end. */
    public String json() {
        try {
            return JSON.writeValueAsString(this);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
