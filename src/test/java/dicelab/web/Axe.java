package dicelab.web;

import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Resources;
import java.util.List;
import java.util.Map;

/** Runs axe-core in the open page, and brings back only the violations and a count of the rules that were met. */
final class Axe {
    private static final String SOURCE = Resources.text("/axe.min.js").orElseThrow();

    private static final String RUN = """
            const done = arguments[0];
            const runOnly = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
            axe.run({ runOnly, resultTypes: ['violations'] }).then((found) => done({
              passes: found.passes.length,
              violations: found.violations.flatMap(
                (rule) => rule.nodes.map((node) => `${rule.id} ${node.target} ${node.failureSummary}`)),
            }));
            """;

    private Axe() {}

    /** Each breach of WCAG 2.2 AA, with its rule and element. */
    static List<?> violations(Chromium chromium) {
        chromium.driver().executeCdpCommand("Runtime.evaluate", Map.of("expression", SOURCE + ";0"));
        Map<?, ?> found = (Map<?, ?>) chromium.driver().executeAsyncScript(RUN);
        assertThat((Long) found.get("passes")).as("the rules that were met").isPositive();
        return (List<?>) found.get("violations");
    }
}
