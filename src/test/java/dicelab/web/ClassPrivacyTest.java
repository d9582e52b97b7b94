package dicelab.web;

import static dicelab.web.Client.header;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dicelab.cli.Running;
import dicelab.web.Person.Room;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Who may see and do what in a class. */
class ClassPrivacyTest {
    private final Client app = Running.shared();
    private final Room room = Room.rolling(app);

    @Test
    void theProjectorDrivesTheClassWithoutTheKeyOrAnyName() {
        Person pupil = room.join("Zebedee");
        Person teacher = room.script();
        String key = room.teacher().substring("/t/".length());
        assertThat(key).matches("[0-9a-f]{40}");
        teacher.get(room.teacher());

        for (String move : List.of("ask", "reveal", "next")) {
            assertThat(header(teacher.post(room.projector() + "/go", "to", move), "Location"))
                    .isEqualTo(room.projector());
            room.vote(pupil, 1, "east", "move");
            assertThat(teacher.get(room.projector()).body())
                    .contains("id=\"drive\"")
                    .doesNotContain(key, "Zebedee");
        }
        assertThat(room.state().get("step").asInt()).isEqualTo(1);
        assertThat(teacher.cookies().toString()).doesNotContain(key);
        assertThat(app.get("/t/" + teacher.cookies().get("projector")).statusCode())
                .isEqualTo(404);
        assertThat(pupil.get(room.projector()).statusCode()).isEqualTo(403);
        assertThat(pupil.post(room.projector() + "/go", "to", "next").statusCode())
                .isEqualTo(403);
        assertThat(teacher.post(Room.rolling(app).projector() + "/go", "to", "next")
                        .statusCode())
                .isEqualTo(403);
    }

    @Test
    void anOpenQuestionLooksTheSameWhetherAVoteIsRightOrWrong() {
        Person right = room.join("Zebedee");
        Person wrong = room.join("Quentin");
        String result = room.state().get("result").asText();
        room.drive("ask");
        room.vote(right, 1, "west", "move");
        room.vote(wrong, 1, "east", "copy");

        String ahead = room.pupils() + "?of=" + result + "&step=1";
        assertThat(stage(right.get(ahead)))
                .isEqualTo(stage(wrong.get(room.pupils())))
                .contains("id=\"vote\"")
                .doesNotContain("/r/", "Prints");
        room.drive("reveal");
        assertThat(right.get(room.pupils()).body())
                .contains("Zebedee", "Prints")
                .doesNotContain("Quentin");
    }

    @ParameterizedTest
    @CsvSource({
        "Origin, https://other.example",
        "Origin, http://127.0.0.1:1",
        "Sec-Fetch-Site, cross-site",
        "Sec-Fetch-Site, same-site",
        "Referer, https://other.example/page"
    })
    void anotherSitesPageCannotPost(String name, String value) {
        Person pupil = room.join("Ana");
        Person teacher = room.script();
        teacher.get(room.teacher());
        room.drive("ask");
        JsonNode before = room.state();

        for (String path : List.of(room.pupils(), room.pupils() + "/vote", room.pupils() + "/leave")) {
            HttpRequest.Builder form = pupil.form(path, "name", "X", "question", "1", "face", "west", "change", "move");
            assertThat(pupil.send(form.header(name, value)).statusCode())
                    .as(path)
                    .isEqualTo(403);
        }
        for (String path : List.of(
                "/class",
                room.projector() + "/go",
                room.teacher() + "/reveal",
                room.teacher() + "/again",
                room.teacher() + "/delete")) {
            assertThat(teacher.send(teacher.form(path, "title", "X", "to", "next")
                                    .header(name, value))
                            .statusCode())
                    .as(path)
                    .isEqualTo(403);
        }
        assertThat(room.state()).isEqualTo(before);
    }

    @Test
    void aPageThatNamesNoOriginNeedsTheKey() {
        Person person = room.script();

        assertThat(person.send(person.form(room.pupils(), "name", "X").header("Origin", "null"))
                        .statusCode())
                .isEqualTo(403);
        assertThat(person.send(person.form(room.pupils(), "name", "X").header("Origin", app.root()))
                        .statusCode())
                .isEqualTo(303);
        assertThat(person.send(person.form(room.teacher() + "/ask").header("Origin", "null"))
                        .statusCode())
                .isEqualTo(303);
    }

    @Test
    void noCacheKeepsAPageAndNoReferrerNamesTheKey() {
        for (String path : List.of("", "/state.json", "/answers.csv", "/nothing", "/ask")) {
            assertThat(header(app.get(room.teacher() + path), "Referrer-Policy"))
                    .isEqualTo("no-referrer");
            assertThat(app.get(room.teacher() + path).headers().allValues("Cache-Control"))
                    .containsExactly("private, no-store");
            assertThat(header(app.get(room.pupils() + path), "Cache-Control")).isEqualTo("private, no-store");
        }
    }

    @Test
    void namesStayText() {
        List<String> names = List.of("=1+1", "@SUM(A1), \"x\"", "<img src=x>\n\u0000민수");
        List<Person> pupils = names.stream().map(room::join).toList();
        room.drive("ask");
        pupils.forEach(pupil -> room.vote(pupil, 1, "west", "move"));

        assertThat(room.answers().stream().skip(1).map(line -> line.substring(0, line.indexOf(",1,"))))
                .containsExactly("'=1+1", "\"'@SUM(A1), \"\"x\"\"\"", "<img src=x> 민수");
        assertThat(Client.text(app.open(room.teacher()), "#grid summary")).isEqualTo("<img src=x> 민수");
    }

    @Test
    void aTextPastItsLimitComesBackWithTheLimit() {
        HttpResponse<String> name = app.post(room.pupils(), "name", "가".repeat(41));
        HttpResponse<String> title = app.post("/class", "title", "가".repeat(101));

        assertThat(List.of(
                        name.statusCode(),
                        title.statusCode(),
                        app.post(room.pupils(), "name", " \u3164").statusCode()))
                .containsOnly(422);
        assertThat(name.body()).contains("1 to 40 characters", "가".repeat(41));
        assertThat(title.body()).contains("1 to 100 characters", "가".repeat(101));
        assertThat(room.join("😀".repeat(40)).get(room.pupils()).body()).contains("😀".repeat(40));
    }

    @Test
    void wrongGuessesAreLimitedButLockNoOneOutOfTheLesson(@TempDir Path data) {
        try (Running first = new Running("--data", data.toString());
                Running server = new Running("--data", data.toString())) {
            Room elsewhere = Room.rolling(first.client());
            Room here = Room.rolling(server.client());
            Person seated = elsewhere.join("Ana").on(server.client());

            assertThat(IntStream.range(0, 60)
                            .map(guess -> server.client().get("/j/X" + guess).statusCode()))
                    .containsOnly(404);

            assertThat(server.client().get("/j/222222").statusCode()).isEqualTo(429);
            assertThat(server.client().get(elsewhere.pupils()).statusCode()).isEqualTo(429);
            assertThat(here.join("Late").get(here.pupils()).statusCode()).isEqualTo(200);
            assertThat(seated.get(elsewhere.pupils()).statusCode()).isEqualTo(200);
        }
    }

    private static String stage(HttpResponse<String> page) {
        String html = page.body();
        return html.substring(html.indexOf("id=\"stage\""), html.indexOf("id=\"spoken\""))
                .replaceAll("aria-pressed=\"\\w+\"", "");
    }
}
