package dicelab.web;

import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Inputs;
import dicelab.cli.Running;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Phones that lose the network halfway through a request must not take the server from the rest of the class. */
class SlowClientsTest {
    private final List<Wire> stalled = new ArrayList<>();
    private Running server;
    private Client app;

    @BeforeEach
    void start(@TempDir Path folder) {
        server = new Running("--data", folder.toString());
        app = server.client();
    }

    @AfterEach
    void stop() throws IOException {
        hangUp();
        server.close();
    }

    @Test
    void aWholeClassMaySendItsGuessesLate() throws Exception {
        try (Crowd phones = Crowd.guessingLate(app, app.submit(Inputs.TOWER))) {
            assertThat(phones.statuses()).containsOnly(303);
        }
    }

    @Test
    void uploadsThatStallKeepNoOneOut() throws Exception {
        // Together more than bodies may hold in memory.
        String start = "input=" + "1".repeat(100_000);
        for (int i = 0; i < Crowd.CLASS; i++) {
            assertThat(stall(Wire.announcing(app, 16_000_000))).isEqualTo(100);
            stalled.get(i).send(start);
        }

        String tower = Inputs.randomTower(1, 10_000);
        assertThat(app.get(app.submit(tower) + "/input.txt").body()).isEqualTo(tower);
    }

    @Test
    void refusedUploadsThatStallKeepNoOneOut() throws Exception {
        for (int i = 0; i < Crowd.CLASS; i++) {
            assertThat(stall(Wire.posting(app, "/", 17 << 20))).isEqualTo(413);
        }

        assertThat(app.get(app.submit(Inputs.TOWER)).statusCode()).isEqualTo(200);
    }

    @ParameterizedTest
    @ValueSource(strings = {"/stacking/pack.zip", "ROUTE/steps.csv"})
    void readersThatStallKeepNoOneOutAndCanGoOn(String pattern) throws Exception {
        String path = pattern.replace("ROUTE", app.submit(Inputs.randomRoute(1, 20, 20, 200_000, 9)));
        try (Crowd phones = Crowd.stalling(app, Crowd.CLASS, path)) {
            assertThat(phones.statuses()).containsOnly(200);

            assertThat(app.get("/healthz").statusCode()).isEqualTo(200);
            assertThat(app.get("/static/app.css").statusCode()).isEqualTo(200);
            byte[] whole =
                    app.send(app.request(path), BodyHandlers.ofByteArray()).body();
            assertThat(phones.first().content(whole.length)).isEqualTo(whole);
        }
    }

    @Test
    void aMissingTemporaryFolderIsNamedAndThePageSaysWhereTheTextIs(@TempDir Path parent) {
        String usual =
                System.setProperty("java.io.tmpdir", parent.resolve("gone").toString());
        try {
            HttpResponse<String> reply = app.post("/", "input", Inputs.randomTower(1, 50_000));

            assertThat(reply.statusCode()).isEqualTo(503);
            assertThat(reply.body())
                    .contains("temporary folder", "go back to find it")
                    .doesNotContain("store is full");
            assertThat(app.post("/", "input", Inputs.TOWER).statusCode()).isEqualTo(303);
        } finally {
            System.setProperty("java.io.tmpdir", usual);
        }
    }

    private int stall(Wire wire) throws IOException {
        stalled.add(wire);
        return wire.status();
    }

    private void hangUp() throws IOException {
        for (Wire wire : stalled) {
            wire.close();
        }
    }
}
