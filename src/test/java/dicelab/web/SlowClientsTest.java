package dicelab.web;

import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Eventually;
import dicelab.Inputs;
import dicelab.cli.Running;
import dicelab.web.http.DownloadLimit;
import dicelab.web.http.UploadSpool;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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
    void pagesOpenHoweverManyUploadsStall() throws Exception {
        String path = app.submit(Inputs.TOWER);

        // More than the server has threads.
        for (int i = 0; i < 250; i++) {
            assertThat(stall(Wire.announcing(app, 16_000_000))).isEqualTo(i < UploadSpool.MOST_SENDERS ? 100 : 503);
            if (i == UploadSpool.MOST_SENDERS / 2) {
                app.submit(Inputs.ROUTE);
            }
        }

        assertThat(app.get(path).statusCode()).isEqualTo(200);
        hangUp();
        Eventually.holds(
                "uploads are taken again",
                () -> app.post("/", "input", Inputs.ROUTE).statusCode() == 303);
    }

    @Test
    void stalledDownloadsKeepNoOneFromOpeningAResult() throws Exception {
        String wanted = app.submit(Inputs.randomRoute(1, 20, 20, 200_000, 9)) + "/steps.csv";
        String other = app.submit(Inputs.randomTower(1, 700_000));
        String small = app.submit(Inputs.randomTower(1, 10_000));

        for (int i = 0; i < DownloadLimit.MOST_DOWNLOADS + 5; i++) {
            assertThat(stall(new Wire(app, "GET", wanted))).isEqualTo(i < DownloadLimit.MOST_DOWNLOADS ? 200 : 503);
        }

        assertThat(app.get(other).statusCode()).isEqualTo(200);
        assertThat(app.get(small + "/steps.csv").statusCode()).isEqualTo(200);
        hangUp();
        Eventually.holds(
                "downloads are sent again", () -> app.get(other + "/output.txt").statusCode() == 200);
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
