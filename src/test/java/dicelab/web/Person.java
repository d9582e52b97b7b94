package dicelab.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLEncoder;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Collectors;

/** A script in a class, which sends nothing but fields and its cookies. It may take them from one server to another. */
public record Person(Client app, Map<String, String> cookies) {
    /** A die in the middle of a board, that goes east onto a 5, then east into the edge, then west. */
    public static final String ROUTE = "3 3 1 1 3\n1 2 3\n4 0 5\n6 7 8\n1 1 2\n";

    private static final ObjectMapper JSON = new ObjectMapper();

    public Person(Client app) {
        this(app, new ConcurrentHashMap<>());
    }

    /** The paths of a class: {@code /t/KEY} and {@code /j/CODE}. */
    public record Room(Person script, String teacher, String pupils) {

        public static Room open(Client app, String... fields) {
            Person script = new Person(app);
            String location = Client.header(script.post("/class", fields), "Location");
            String teacher = location.substring(location.lastIndexOf("/t/"));
            return new Room(
                    script,
                    teacher,
                    "/j/" + script.json(teacher + "/state.json").get("code").asText());
        }

        /** With {@link #ROUTE} on show at step 0. */
        public static Room rolling(Client app) {
            Room room = open(app, "title", "2학년 3반");
            room.drive("show", "result", app.submit(ROUTE).substring("/r/".length()), "step", "0");
            return room;
        }

        public Room on(Client other) {
            return new Room(script.on(other), teacher, pupils);
        }

        public void drive(String action, String... fields) {
            assertThat(script.post(teacher + "/" + action, fields).statusCode())
                    .as(action)
                    .isEqualTo(303);
        }

        public JsonNode state() {
            return script.json(teacher + "/state.json");
        }

        public Person join(String name) {
            Person pupil = new Person(script.app());
            assertThat(pupil.post(pupils, "name", name).statusCode()).isEqualTo(303);
            return pupil;
        }

        /** Gives the status. */
        public int vote(Person pupil, int question, String face, String change) {
            return pupil.post(pupils + "/vote", "question", "" + question, "face", face, "change", change)
                    .statusCode();
        }

        public List<String> answers() {
            return script.get(teacher + "/answers.csv").body().lines().toList();
        }

        /** A short lesson, for trying a container or a proxy: a phone waits, hears of a question, and votes. */
        public void followAndVote() throws Exception {
            Person pupil = join("민수");
            String waiting = pupils + "?after=" + state().get("version");
            CompletableFuture<String> page =
                    CompletableFuture.supplyAsync(() -> pupil.get(waiting).body(), job -> new Thread(job).start());
            assertThatThrownBy(() -> page.get(300, TimeUnit.MILLISECONDS)).isInstanceOf(TimeoutException.class);
            drive("ask");

            assertThat(page.get()).contains("id=\"vote\"");
            assertThat(vote(pupil, 1, "west", "move")).isEqualTo(303);
            assertThat(answers()).last().asString().startsWith("민수,1,");
        }

        public String projector() {
            return pupils.replace("/j/", "/p/");
        }
    }

    public Person on(Client other) {
        return new Person(other, cookies);
    }

    public HttpResponse<String> get(String path) {
        return send(app.request(path));
    }

    public JsonNode json(String path) {
        try {
            return JSON.readTree(get(path).body());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public HttpResponse<String> post(String path, String... fields) {
        return send(form(path, fields));
    }

    public HttpRequest.Builder form(String path, String... fields) {
        StringJoiner body = new StringJoiner("&");
        for (int i = 0; i < fields.length; i += 2) {
            body.add(fields[i] + "=" + URLEncoder.encode(fields[i + 1], UTF_8));
        }
        return app.request(path, "Content-Type", Client.FORM).POST(BodyPublishers.ofString(body.toString()));
    }

    public HttpResponse<String> send(HttpRequest.Builder request) {
        if (!cookies.isEmpty()) {
            request.header(
                    "Cookie", cookies.entrySet().stream().map(Object::toString).collect(Collectors.joining("; ")));
        }
        HttpResponse<String> reply = app.send(request, BodyHandlers.ofString(UTF_8));
        for (String cookie : reply.headers().allValues("Set-Cookie")) {
            String[] nameAndValue = cookie.split("[=;]", 3);
            cookies.put(nameAndValue[0], nameAndValue[1]);
        }
        return reply;
    }
}
