package dicelab.operations;

import static dicelab.web.Client.text;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dicelab.Eventually;
import dicelab.Inputs;
import dicelab.store.Place;
import dicelab.web.Client;
import dicelab.web.Crowd;
import dicelab.web.Person;
import dicelab.web.Wire;
import java.io.IOException;
import java.net.SocketTimeoutException;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.htmlunit.html.HtmlElement;
import org.htmlunit.html.HtmlPage;
import org.htmlunit.html.HtmlTextArea;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The WAR on a real Tomcat, under a context path, set up by the environment. */
class TomcatIT {
    private static final Pattern THREAD_NAME = Pattern.compile("(?m)^\"(.*)\" Id=");

    /** Java starts these idle threads for graphics, or when a driver runs uname or makes a Cleaner. Only Java can end them. */
    private static final List<String> JAVAS_OWN = List.of("JavaD Disposer", "process reaper", "Cleaner-");

    @TempDir
    Path folder;

    @Test
    void holdsNoServerAndNoFileThatAContainerWouldServe() throws IOException {
        try (ZipFile war = new ZipFile(Tomcat.WAR.toFile())) {
            assertThat(war.stream().map(ZipEntry::getName))
                    .allMatch(name -> name.startsWith("WEB-INF/") || name.startsWith("META-INF/"))
                    .noneMatch(name -> name.matches(".*(lib/(jetty|jakarta|picocli)|dicelab/cli/).*"));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"tomcat", "tomcat10"})
    void servesAsTheJarDoesAndLeavesNothingBehind(String version) throws Exception {
        Path data = folder.resolve("data");
        try (Tomcat tomcat = new Tomcat(version, folder, Map.of("DICELAB_DATA", data.toString()))) {
            List<String> threads = threads(tomcat);
            assertThat(tomcat.deploy()).startsWith("OK");
            Client app = tomcat.app();

            walkTheJourney(app);
            drawPictures(app);
            takeLargeBodies(app);
            meetTheErrorPages(app);
            assertThat(app.get("/dicelab.jar").statusCode()).isEqualTo(404);
            assertThat(app.get("/rolling/checkup").body()).contains("kit.py").doesNotContain("dicelab.jar");
            serveAClass(app);
            Person.Room.rolling(app).followAndVote();

            undeploy(tomcat, threads);
            // SQLite removes its log when the last connection closes.
            assertThat(data.toFile().list()).containsExactly("dicelab.db");
            assertThat(tomcat.deploy()).startsWith("OK");
            assertThat(text(app.open(app.submit(Inputs.ROUTE)), "#answer")).isEqualTo("0 0 0 0 9 0 6 0");
        }
    }

    @Test
    void usesPostgresAndClosesItsPool() throws Exception {
        Place place = Place.On.POSTGRES.in(folder);
        String connections = "SELECT pid FROM pg_stat_activity"
                + " WHERE application_name = 'dicelab' AND datname = current_database()";
        try (Tomcat tomcat = new Tomcat(folder, Map.of("DICELAB_DATABASE", place.database()))) {
            List<String> threads = threads(tomcat);
            assertThat(tomcat.deploy()).startsWith("OK");

            walkTheJourney(tomcat.app());
            assertThat(place.ids()).hasSize(1);
            assertThat(place.select(connections)).isNotEmpty();

            undeploy(tomcat, threads);
            Eventually.holds(
                    "the pool is closed", () -> place.select(connections).isEmpty());
        }
    }

    @Test
    void failsToDeployOnABadSettingAndSaysWhy() throws Exception {
        try (Tomcat tomcat = new Tomcat(folder, Map.of("DICELAB_DATABASE", "postgres://me:opensesame@localhost/x"))) {
            assertThat(tomcat.deploy()).startsWith("FAIL");

            assertThat(tomcat.log())
                    .containsOnlyOnce("Dice Lab cannot start. --database (DICELAB_DATABASE) must look like")
                    .doesNotContain("opensesame");
        }
    }

    private static void walkTheJourney(Client app) throws IOException {
        HtmlPage page = app.open("/stacking?lang=ko");
        page.<HtmlTextArea>querySelector("#input").setText(Inputs.TOWER);
        page = page.<HtmlElement>querySelector("#input-form button").click();
        assertThat(text(page, "#answer")).isEqualTo("29");
        assertThat(page.getElementById("link").getAttribute("value")).contains(Tomcat.CONTEXT + "/r/");

        page = page.<HtmlElement>querySelector("#next").click();
        assertThat(text(page, "tr[aria-current] th")).isEqualTo("1");
        assertThat(page.getDocumentElement().getAttribute("lang")).isEqualTo("ko");
        assertThat(Addresses.in(page)).allMatch(address -> address.startsWith(app.url("/")));
        assertThat(app.get("/static/app.css").statusCode()).isEqualTo(200);
        assertThat(app.get("").statusCode()).isEqualTo(200);
    }

    private static void drawPictures(Client app) {
        String tower = app.submit(Inputs.TOWER);

        assertThat(app.get(tower + "/step.svg?step=1").body()).startsWith("<svg");
        assertThat(app.get(tower + "/step.png?step=1").body()).contains("PNG\r\n");
        assertThat(app.get(tower + "/steps.gif?to=1").body()).startsWith("GIF89a");
    }

    private static void takeLargeBodies(Client app) throws IOException {
        byte[] tower = Largest.TOWER.text.getBytes(UTF_8);
        String path = app.submit(Largest.TOWER.text);

        assertThat(Client.header(app.upload("/", Map.of("file", tower)), "Location"))
                .isEqualTo(Tomcat.CONTEXT + path);
        assertThat(app.get(path + "/input.txt").body().getBytes(UTF_8)).isEqualTo(tower);
        assertThat(Wire.statusAfterSending(app, 24, false)).isEqualTo(413);
        assertThat(Wire.statusAfterSending(app, 24, true)).isEqualTo(413);
        try (Wire abandoned = new Wire(app, "GET", path + "/steps.csv")) {
            assertThat(abandoned.status()).isEqualTo(200);
        }
    }

    private static void serveAClass(Client app) throws Exception {
        try (Crowd stalled = Crowd.stalling(app, Crowd.CLASS, "/stacking/pack.zip")) {
            assertThat(stalled.statuses()).containsOnly(200);
            String tower = app.submit(Inputs.randomTower(1, 10_000));
            try (Crowd phones = Crowd.guessingLate(app, tower)) {
                assertThat(phones.statuses()).containsOnly(303);
            }
            List<String> diagnoses = Crowd.checking(app, Collections.nCopies(Crowd.CLASS, tower), "1");
            try (Crowd phones = Crowd.asking(app, diagnoses)) {
                assertThat(phones.statuses()).containsOnly(200);
            }
            byte[] pack = app.send(app.request("/stacking/pack.zip"), BodyHandlers.ofByteArray())
                    .body();
            assertThat(stalled.first().content(pack.length)).isEqualTo(pack);
        }
    }

    private static void meetTheErrorPages(Client app) throws IOException {
        for (String path : List.of(
                "/nowhere",
                "/static/",
                "/r/222222222222",
                "/index.jsp",
                "/WEB-INF/web.xml",
                "/META-INF/MANIFEST.MF",
                "/webapp/WEB-INF/templates/site/page.html",
                "/WEB-INF/classes/webapp/WEB-INF/templates/site/page.html")) {
            assertOurPage(app.get(path), 404);
        }
        assertOurPage(app.get("/?lang=xx"), 400);
        assertOurPage(app.postBody("/", Client.MULTIPART, "--cut-here\r\ncut".getBytes(UTF_8)), 400);
        assertOurPage(app.postBody("/", Client.FORM, new byte[17 << 20]), 413);
        assertOurPage(app.post("/", "input", "1\n1 2 3"), 422);
        for (String method : List.of("DELETE", "TRACE")) {
            assertOurPage(
                    app.send(app.request("/").method(method, BodyPublishers.noBody()), BodyHandlers.ofString()), 405);
        }
        try (Wire garbled = new Wire(app, "POST", "/", "Content-Type: " + Client.FORM, "Transfer-Encoding: chunked")) {
            garbled.send("not a chunk\r\n");
            // After a failed non-blocking read Tomcat hangs up, whatever the app would say.
            assertThatThrownBy(garbled::head)
                    .isInstanceOf(IOException.class)
                    .isNotInstanceOf(SocketTimeoutException.class);
        }
    }

    private static void assertOurPage(HttpResponse<String> reply, int status) {
        assertThat(reply.statusCode()).as("%s", reply.request()).isEqualTo(status);
        assertThat(reply.body()).as("%s", reply.request()).contains("Dice Lab").doesNotContain("Tomcat", "Exception");
        assertThat(reply.headers().map()).containsKey("content-security-policy").doesNotContainKey("server");
    }

    private static void undeploy(Tomcat tomcat, List<String> threadsBefore) throws Exception {
        assertThat(tomcat.manage("undeploy?path=" + Tomcat.CONTEXT)).startsWith("OK");

        Eventually.holds("its threads have ended", () -> threadsBefore.containsAll(threads(tomcat)));
        // Tomcat warns of every thread, thread-local value and JDBC driver that an app leaves.
        // Its warning that its own start was slow comes before the app is there.
        String log = tomcat.log();
        assertThat(log.substring(log.indexOf("Server startup in"))).doesNotContain("WARN", "SEVERE", "ERROR");
    }

    /** Without their numbers, since Tomcat's own pools grow. */
    private static List<String> threads(Tomcat tomcat) {
        List<String> names = THREAD_NAME
                .matcher(tomcat.manage("threaddump"))
                .results()
                .map(match -> match.group(1).replaceAll("[0-9]", ""))
                .filter(name -> !JAVAS_OWN.contains(name))
                .toList();
        assertThat(names).contains("main");
        return names;
    }
}
