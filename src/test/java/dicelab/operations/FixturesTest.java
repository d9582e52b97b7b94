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
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** A store and an export for each stored format. Never make them anew: a later format gets a folder of its own. */
class FixturesTest {
    private static final Path FIXTURES = Path.of("src", "test", "resources", "fixtures");
    private static final List<String> VERSIONS = List.of("v1", "v2");
    private static final ObjectMapper JSON = new ObjectMapper();

    @TempDir
    Path folder;

    record Links(List<Result> results, List<Diagnosis> diagnoses) {}

    record Result(String path, String input, String output) {}

    /** Its explanations are left out, since a later version may know more mistakes. */
    record Diagnosis(String path, List<String> outputs, String verdict, Integer firstWrongStep) {}

    static List<Path> fixtures() {
        return VERSIONS.stream().map(FIXTURES::resolve).toList();
    }

    static Stream<Arguments> fixturesOnEachEngine() {
        return fixtures().stream().flatMap(each -> Stream.of(Place.On.values()).map(on -> Arguments.of(each, on)));
    }

    @ParameterizedTest
    @MethodSource("fixtures")
    void opensTheStore(Path fixture) throws IOException {
        Files.copy(fixture.resolve("dicelab.db"), folder.resolve("dicelab.db"));

        assertEveryLinkOpens(fixture, new Place(folder, null));
    }

    @ParameterizedTest
    @MethodSource("fixturesOnEachEngine")
    void importsTheExport(Path fixture, Place.On engine) throws Exception {
        Place place = engine.in(folder);

        Outcome imported =
                Outcome.of(place.after("import", fixture.resolve("export.jsonl").toString()));

        assertThat(imported.status()).as(imported.err()).isZero();
        assertEveryLinkOpens(fixture, place);
    }

    @Test
    void takesTheFirstKitsFileToTheSameLink() throws IOException {
        Path fixture = FIXTURES.resolve("v2");
        Map<String, byte[]> form = Map.of("file", Files.readAllBytes(fixture.resolve("dicelab-runs.txt")));

        assertThat(Client.header(Running.shared().upload("/stacking/runs", form), "Location"))
                .isEqualTo(links(fixture).diagnoses().get(0).path());
    }

    private static Links links(Path fixture) throws IOException {
        return JSON.readValue(fixture.resolve("links.json").toFile(), Links.class);
    }

    private static void assertEveryLinkOpens(Path fixture, Place place) throws IOException {
        Links links = links(fixture);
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
