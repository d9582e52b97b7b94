package dicelab.web;

import static dicelab.web.Client.header;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Inputs;
import dicelab.cli.Running;
import java.io.IOException;
import java.net.URLEncoder;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A request that makes no sense gets the status that says why, on a page of ours. */
class StatusTest {
    private static final String PART = "--cut-here\r\nContent-Disposition: form-data; name=\"input\"\r\n\r\n";

    private final Client app = Running.shared();
    private final String tower = app.submit(Inputs.TOWER);

    @ParameterizedTest
    @CsvSource({
        "TOWER?step=5, 200",
        "TOWER/, 200",
        "TOWER?step=6, 404",
        "TOWER?step=99999999999999999999999, 404",
        "TOWER?step=-1, 400",
        "TOWER?step=1.5, 400",
        "TOWER?step=, 400",
        "TOWER?step=%D9%A3, 400",
        "TOWER?step=1&step=2, 400",
        "TOWER?start=G, 400",
        "TOWER?start=AB, 400",
        "TOWER?lang=fr, 400",
        "TOWER?view=wide, 400",
        "TOWER/step.svg?step=6, 404",
        "TOWER/step.svg?step=x, 400",
        "TOWER/steps.csv?start=7, 400",
        "TOWER/other.txt, 404",
        "/r, 404",
        "/r/short, 404",
        "/r/222222222222, 404",
        "/r/222222222222/input.txt, 404",
        "/r/%27%20OR%201=1--, 404",
        "/juggling, 404",
        "/static, 404",
        "/static/, 404",
        "/static/nothing.js, 404",
        "/static/..%2FWEB-INF/templates/site/page.html, 400",
        "/WEB-INF/templates/site/page.html, 404",
        "/r/%00, 400"
    })
    void aGetGetsItsStatus(String path, int status) {
        HttpResponse<String> reply = app.get(path.replace("TOWER", tower));

        assertThat(reply.statusCode()).isEqualTo(status);
        assertOurs(reply);
    }

    @ParameterizedTest
    @CsvSource({"x=1&x=2, 200", "x=100%, 200", "%=1&%zz, 200", "x=%&step=6, 404", "step=1%, 400", "lang=ko&lang=en, 400"
    })
    void onlyAFieldThatThePageReadsCanSpoilAQuery(String query, int status) throws IOException {
        for (String path : List.of(tower, tower + "/practice")) {
            try (Wire wire = new Wire(app, "GET", path + "?" + query)) {
                assertThat(wire.status()).isEqualTo(status);
            }
        }
    }

    @Test
    void anIdIsReadInEitherCase() {
        assertThat(app.get("/r/" + tower.substring(3).toUpperCase(Locale.ROOT) + "/output.txt")
                        .body())
                .isEqualTo("29\n");
    }

    @ParameterizedTest
    @CsvSource({
        "POST, TOWER, 'GET, HEAD'",
        "PUT, /stacking, 'GET, HEAD, POST'",
        "DELETE, TOWER, 'GET, HEAD'",
        "TRACE, /, 'GET, HEAD, POST'",
        "BREW, /healthz, 'GET, HEAD'"
    })
    void aWrongMethodIsToldTheRightOnes(String method, String path, String allowed) {
        HttpResponse<String> reply = app.send(
                app.request(path.replace("TOWER", tower)).method(method, BodyPublishers.noBody()),
                BodyHandlers.ofString());

        assertThat(reply.statusCode()).isEqualTo(405);
        assertThat(header(reply, "Allow")).isEqualTo(allowed);
        assertOurs(reply);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "/steps.csv", "/input.txt"})
    void headAnswersLikeGetWithNoBody(String file) {
        HttpResponse<String> reply =
                app.send(app.request(tower + file).method("HEAD", BodyPublishers.noBody()), BodyHandlers.ofString());

        assertThat(reply.statusCode()).isEqualTo(200);
        assertThat(header(reply, "Content-Type")).isEqualTo(header(app.get(tower + file), "Content-Type"));
        assertThat(header(reply, "Content-Length")).isNotEqualTo("0");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "no boundary anywhere",
                "--cut-here\r\nContent-Disposition: form-data; name=\"input\"",
                PART + "1 1 2 3 4 5 6",
                PART + "1 1 2 3 4 5 6\r\n" + PART + "1 6 5 4 3 2 1\r\n--cut-here--\r\n"
            })
    void aBrokenMultipartBodyIsMalformed(String body) {
        HttpResponse<String> reply = app.postBody("/", Client.MULTIPART, body.getBytes(UTF_8));

        assertThat(reply.statusCode()).isEqualTo(400);
        assertOurs(reply);
    }

    @ParameterizedTest
    @CsvSource({
        "multipart/form-data, input=1, 400",
        "application/json, {}, 400",
        "application/x-www-form-urlencoded, input=1%2, 400",
        "application/x-www-form-urlencoded, input=1%zz, 400",
        "application/x-www-form-urlencoded, input=1+1+2+3+4+5+6&step=x, 400",
        "application/x-www-form-urlencoded, other=1, 422",
        "application/x-www-form-urlencoded; charset=nonsense, input=1+1+2+3+4+5+6, 303"
    })
    void aPostGetsItsStatus(String type, String body, int status) {
        assertThat(app.postBody("/", type, body.getBytes(UTF_8)).statusCode()).isEqualTo(status);
    }

    @Test
    void aGarbledChunkIsMalformed() throws IOException {
        try (Wire garbled = new Wire(app, "POST", "/", "Content-Type: " + Client.FORM, "Transfer-Encoding: chunked")) {
            garbled.send("not a chunk\r\n");

            assertThat(garbled.head()).startsWith("HTTP/1.1 400").contains("Content-Security-Policy");
        }
    }

    @Test
    void aFormOfShortFieldsTakesNoLargeBody() {
        assertThat(app.post(tower + "/extend", "with", "random", "padding", "x".repeat(100_000))
                        .statusCode())
                .isEqualTo(400);
    }

    @Test
    void anAddressTooLongForJettyGetsOurPageToo() {
        HttpResponse<String> reply = app.get("/stacking?input=" + "1+".repeat(5_000));

        assertThat(reply.statusCode()).isEqualTo(414);
        assertThat(reply.body()).contains("The address is too long", "주소가 너무 깁니다");
        assertOurs(reply);
    }

    @Property(seed = "1")
    void noParameterCausesAFault(@ForAll @StringLength(max = 12) String value) {
        for (String name : new String[] {"step", "start", "lang", "view"}) {
            assertThat(app.get(tower + "?" + name + "=" + URLEncoder.encode(value, UTF_8))
                            .statusCode())
                    .isIn(200, 400, 404);
        }
    }

    @Property(seed = "2")
    void noBodyCausesAFault(@ForAll @Size(max = 60) byte[] bytes) {
        assertThat(app.postBody("/", Client.FORM, bytes).statusCode()).isIn(400, 422);
        assertThat(app.upload("/rolling", Map.of("file", bytes)).statusCode()).isEqualTo(422);
    }

    private static void assertOurs(HttpResponse<String> reply) {
        assertThat(reply.body()).contains("Dice Lab", "/static/app.css").doesNotContain("Exception", "Jetty");
        assertThat(header(reply, "Server")).isEmpty();
        assertThat(header(reply, "X-Content-Type-Options")).isEqualTo("nosniff");
        assertThat(header(reply, "Content-Security-Policy")).startsWith("default-src 'self'");
    }
}
