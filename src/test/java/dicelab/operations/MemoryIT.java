package dicelab.operations;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Concurrently;
import dicelab.Inputs;
import dicelab.input.Decoder;
import dicelab.web.Client;
import dicelab.web.Crowd;
import dicelab.web.Wire;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The largest work that the jar takes, and what it refuses, in a heap of 256 MB. */
class MemoryIT {
    private static Child jar;
    private static Client app;

    @BeforeAll
    static void start(@TempDir Path folder) throws Exception {
        jar = Child.busyJar(folder);
        app = jar.client();
    }

    @AfterAll
    static void stop() {
        jar.close();
    }

    /** The server logs running out of memory, and would otherwise pass it off as a 503. */
    @AfterEach
    void staysHealthyAndLogsNothing() throws Exception {
        assertThat(app.get("/healthz").statusCode()).isEqualTo(200);
        assertThat(jar.printed()).hasLineCount(2);
    }

    @ParameterizedTest
    @EnumSource
    void solvesPagesAndDownloadsTheLargestInput(Largest input) {
        String path = app.submit(input.text);

        for (int step : new int[] {0, 500_001, 1_000_000}) {
            HttpResponse<String> page = app.get(path + "?step=" + step);
            assertThat(page.statusCode()).isEqualTo(200);
            assertThat(page.body().getBytes(UTF_8).length).isLessThan(150_000);
        }
        assertThat(app.get(path + "?step=1000001").statusCode()).isEqualTo(404);
        assertThat(app.get(path + "/input.txt").body().getBytes(UTF_8)).isEqualTo(input.text.getBytes(UTF_8));
        assertThat(app.get(path + "/output.txt").body().getBytes(UTF_8))
                .isEqualTo(input.output().getBytes(UTF_8));
        assertThat(app.send(app.request(path + "/steps.csv"), BodyHandlers.ofLines())
                        .body()
                        .skip(1_000_000))
                .singleElement()
                .asString()
                .startsWith("1000000,");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void refusesABodyOverTheLimitToAClientThatSendsItAllFirst(boolean chunked) throws Exception {
        assertThat(Wire.statusAfterSending(app, 17, chunked)).isEqualTo(413);
        assertThat(Wire.statusAfterSending(app, 48, chunked)).isEqualTo(413);
    }

    @Test
    void drawsTheLineAtSixteenMebibytes() throws Exception {
        String start = "input=" + Inputs.TOWER;
        String body = start + "+".repeat(Decoder.MAX_BYTES - start.length());

        assertThat(app.postBody("/", Client.FORM, body.getBytes(UTF_8)).statusCode())
                .isEqualTo(303);
        try (Wire oneMore = Wire.announcing(app, Decoder.MAX_BYTES + 1)) {
            assertThat(oneMore.status()).isEqualTo(413);
        }
    }

    @Test
    void allocatesNothingOnTheWordOfAnInput() {
        List<String> inputs =
                List.of("2000000000 2000000000 0 0 1\n0\n1\n", "2000000000\n1 2 3 4 5 6\n", "7".repeat(15 << 20));

        for (String input : inputs) {
            assertThat(app.post("/", "input", input).statusCode()).isEqualTo(422);
        }
    }

    @Test
    void takesTwentyOfTheLargestUploadsWhileLargeResultsAreReadAndAClassWorks() throws Exception {
        List<String> results = new ArrayList<>();
        for (int i = 0; i < 6; i++) {
            results.add(app.submit(Largest.values()[i % 2].variant(100 + i)));
        }

        List<HttpResponse<?>> replies = Concurrently.run(27, thread -> {
            if (thread < 20) {
                return upload(thread);
            }
            return thread < 26 ? download(results.get(thread - 20)) : workInClass();
        });

        List<Integer> statuses = replies.stream().map(HttpResponse::statusCode).toList();
        assertThat(statuses.subList(0, 20)).isSubsetOf(303, 429, 503).contains(303);
        assertThat(statuses.subList(20, 26)).isSubsetOf(200, 503).contains(200);
        assertThat(replies)
                .filteredOn(reply -> reply.statusCode() >= 400)
                .allMatch(reply -> reply.headers().firstValue("Retry-After").isPresent());
    }

    @Test
    void diagnosesTheLargestOutputsWhileLargeResultsAreHeldForDownloads() throws Exception {
        String route = app.submit(Largest.ROUTE.text);
        String right = Largest.ROUTE.output();
        // In CP949 Korean grows by half when it is stored, and makes the whole text take two bytes a character.
        List<byte[]> outputs = List.of(
                right.getBytes(UTF_8),
                (right + "7\n").getBytes(UTF_8),
                "1\n".repeat(8_000_000).getBytes(UTF_8),
                ("답" + " 1".repeat(8_000_000)).getBytes(UTF_8),
                "답".repeat(8_000_000).getBytes("x-windows-949"));
        List<Wire> stalled = new ArrayList<>();
        for (int i = 0; i < 2; i++) {
            stalled.add(new Wire(app, "GET", app.submit(Largest.ROUTE.variant(200 + i)) + "/steps.csv"));
            assertThat(stalled.get(i).status()).isEqualTo(200);
        }

        List<String> reports = Concurrently.run(outputs.size(), i -> {
            HttpResponse<String> sent = app.upload(route + "/check", Map.of("file", outputs.get(i)));
            assertThat(sent.statusCode()).isEqualTo(303);
            String path = Client.header(sent, "Location");
            return app.get(path + "/report.json").body();
        });

        for (Wire wire : stalled) {
            wire.close();
        }
        assertThat(reports.get(0)).contains("\"correct\"");
        assertThat(reports.subList(1, reports.size())).allMatch(report -> report.contains("\"wrong\""));
    }

    @Test
    void takesAClassesTallestTowersAndTheirDiagnosesAtOnceWhileReadersStall() throws Exception {
        String file = app.submit(Largest.ROUTE.text) + "/steps.csv";
        try (Crowd stalled = Crowd.asking(app, Collections.nCopies(Crowd.CLASS, file))) {
            assertThat(stalled.statuses()).containsOnly(200);

            List<String> towers = Concurrently.run(Crowd.CLASS, pupil -> app.submit(Inputs.randomTower(pupil, 10_000)));
            try (Crowd phones = Crowd.asking(app, Crowd.checking(app, towers, "1"))) {
                assertThat(phones.statuses()).containsOnly(200);
            }
        }
    }

    private static HttpResponse<?> upload(int number) {
        String input = Largest.values()[number % 4 / 3].variant(number);
        return number % 2 == 0
                ? app.postBody("/", Client.FORM, ("input=" + input).getBytes(UTF_8))
                : app.upload("/", Map.of("file", input.replace("\n", "   \r\n").getBytes(UTF_8)));
    }

    private static HttpResponse<?> download(String path) {
        assertThat(app.get(path + "?step=999999").statusCode()).isIn(200, 503);
        return app.send(app.request(path + "/steps.csv", "Accept-Encoding", "gzip"), BodyHandlers.discarding());
    }

    /** Small work has room of its own, so none of it may be turned away. */
    private static HttpResponse<?> workInClass() {
        HttpResponse<String> page = null;
        for (int student = 0; student < 30; student++) {
            page = app.get(app.submit(Inputs.randomTower(student, 100)));
            assertThat(page.statusCode()).isEqualTo(200);
        }
        return page;
    }
}
