package dicelab.operations;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dicelab.cli.Outcome;
import dicelab.cli.Running;
import dicelab.store.Place;
import dicelab.web.Client;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A store and an export that version 1 wrote. Never make them anew: a later format gets a folder of its own. */
class FixturesTest {
    private static final Path FIXTURES = Path.of("src", "test", "resources", "fixtures", "v1");
    private static final Path EXPORT = FIXTURES.resolve("export.jsonl");
    private static final ObjectMapper JSON = new ObjectMapper();

    @TempDir
    Path folder;

    record Links(List<Result> results, List<Diagnosis> diagnoses) {}

    record Result(String path, String input, String output) {}

    /** Its explanations are left out, since a later version may know more mistakes. */
    record Diagnosis(String path, List<String> outputs, String verdict, Integer firstWrongStep) {}

    @Test
    void opensTheStore() throws IOException {
        Files.copy(FIXTURES.resolve("dicelab.db"), folder.resolve("dicelab.db"));

        assertEveryLinkOpens(new Place(folder, null));
    }

    @ParameterizedTest
    @EnumSource
    void importsTheExport(Place.On engine) throws Exception {
        Place place = engine.in(folder);

        Outcome imported = Outcome.of(place.after("import", EXPORT.toString()));

        assertThat(imported.status()).as(imported.err()).isZero();
        assertEveryLinkOpens(place);
    }

    private static void assertEveryLinkOpens(Place place) throws IOException {
        Links links = JSON.readValue(FIXTURES.resolve("links.json").toFile(), Links.class);
        assertThat(place.ids())
                .hasSize(links.results().size() + links.diagnoses().size());
        try (Running server = new Running(place.after())) {
            Client app = server.client();
            for (Result result : links.results()) {
                assertThat(app.get(result.path() + "?step=1").statusCode()).isEqualTo(200);
                assertThat(app.get(result.path() + "/input.txt").body()).isEqualTo(result.input());
                assertThat(app.get(result.path() + "/output.txt").body()).isEqualTo(result.output());
                assertThat(app.submit(result.input())).isEqualTo(result.path());
            }
            for (Diagnosis diagnosis : links.diagnoses()) {
                JsonNode report =
                        JSON.readTree(app.get(diagnosis.path() + "/report.json").body());
                assertThat(report.get("verdict").asText()).isEqualTo(diagnosis.verdict());
                assertThat(report.get("firstWrongStep").numberValue()).isEqualTo(diagnosis.firstWrongStep());
                assertThat(app.get(diagnosis.path()).body())
                        .contains(
                                diagnosis.outputs().stream().map(String::strip).toList());
            }
        }
    }
}
