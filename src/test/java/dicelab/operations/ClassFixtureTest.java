package dicelab.operations;

import static org.assertj.core.api.Assertions.assertThat;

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

/** Migration V2, export version 2 and {@code dicelab-set 1}, as they were first written. Never make them anew. */
class ClassFixtureTest {
    private static final Path FIXTURE = Path.of("src", "test", "resources", "fixtures", "v3");

    @TempDir
    Path folder;

    /** The paths and the cookie that people held, and the rows of the teacher's files. */
    record Held(
            String set,
            String teacher,
            String pupils,
            String cookie,
            String source,
            List<String> answers,
            List<String> homework) {}

    @Test
    void opensTheStore() throws IOException {
        Files.copy(FIXTURE.resolve("dicelab.db"), folder.resolve("dicelab.db"));

        assertTheClassGoesOn(new Place(folder, null));
    }

    @ParameterizedTest
    @EnumSource
    void importsTheExport(Place.On engine) throws Exception {
        Place place = engine.in(folder);

        Outcome imported =
                Outcome.of(place.after("import", FIXTURE.resolve("export.jsonl").toString()));

        assertThat(imported.status()).as(imported.err()).isZero();
        assertTheClassGoesOn(place);
    }

    private static void assertTheClassGoesOn(Place place) throws IOException {
        Held held = new ObjectMapper().readValue(FIXTURE.resolve("class.json").toFile(), Held.class);
        try (Running server = new Running(place.after("--class-days", "9999"))) {
            Client app = server.client();
            assertThat(Client.text(app.open(held.set()), "h1")).isEqualTo("굴리기 <1교시>");
            assertThat(Client.text(app.open(held.set() + "/1"), "#caption")).isEqualTo("어느 면이 위로 올까요?");
            String items = Client.text(app.open(held.set() + "/edit?lines"), "#items");
            assertThat(Client.header(
                            app.post("/sets", "title", "굴리기 <1교시>", "items", items.replace(" /", "\n/")), "Location"))
                    .isEqualTo(held.set());

            assertThat(app.get(held.teacher() + "/answers.csv").body()).contains(held.answers());
            assertThat(app.get(held.teacher() + "/homework.csv").body()).contains(held.homework());
            assertThat(Client.text(app.open(held.source()), "#source")).isEqualTo("print(\"주사위\")");
            assertThat(app.get(held.pupils() + "/hand-in", "Cookie", held.cookie())
                            .body())
                    .contains("민수", "id=\"earlier\"");
            assertThat(app.post(held.teacher() + "/ask").statusCode()).isEqualTo(303);
        }
    }
}
