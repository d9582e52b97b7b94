package dicelab.web;

import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Concurrently;
import dicelab.Inputs;
import dicelab.cli.Running;
import dicelab.puzzle.Puzzle;
import dicelab.puzzle.Puzzles;
import java.lang.reflect.Proxy;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A class asks for diagnoses all at once. A search is held up here for as long as a test needs, so none is timed. */
@Tag("search")
class BusyClassTest {
    private final Semaphore searchesToHold = new Semaphore(0);
    private final CountDownLatch held = new CountDownLatch(1);
    private final CountDownLatch letGo = new CountDownLatch(1);
    private Running server;
    private Client app;

    @BeforeEach
    void start(@TempDir Path folder) {
        Puzzle stacking = (Puzzle) Proxy.newProxyInstance(
                Puzzle.class.getClassLoader(), new Class<?>[] {Puzzle.class}, (proxy, method, arguments) -> {
                    if (method.getName().equals("catalogue") && searchesToHold.tryAcquire()) {
                        held.countDown();
                        letGo.await();
                    }
                    return method.invoke(Inputs.STACKING, arguments);
                });
        server = new Running(new Puzzles(List.of(stacking)), "--data", folder.toString());
        app = server.client();
    }

    @AfterEach
    void stop() {
        letGo.countDown();
        server.close();
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 400_000})
    void thoseWhoWaitForOneDiagnosisHoldUpNoOneElse(int dice) throws Exception {
        String diagnosis = check(app.submit(Inputs.randomTower(1, dice)), 1);
        searchesToHold.release();
        List<String> views = IntStream.range(0, Crowd.CLASS)
                .mapToObj(i -> diagnosis
                        + List.of("?lang=ko", "?lang=en", "/report.json", "?fbclid=" + i)
                                .get(i % 4))
                .toList();

        try (Crowd phones = Crowd.asking(app, views)) {
            assertThat(held.await(1, TimeUnit.MINUTES)).isTrue();
            assertOthersAreServed();
            assertThat(app.get(check(app.submit(Inputs.randomTower(2, 10_000)), 1))
                            .statusCode())
                    .isEqualTo(200);
            letGo.countDown();
            assertThat(phones.statuses()).containsOnly(200);
        }
    }

    @Test
    void diagnosesWithinTheJudgesLimitsWaitAndAreNeverRefused() throws Exception {
        String tower = app.submit(Inputs.randomTower(1, 10_000));
        List<String> diagnoses = Concurrently.run(Crowd.CLASS, pupil -> check(tower, pupil));
        searchesToHold.release(Crowd.CLASS);

        try (Crowd phones = Crowd.asking(app, diagnoses)) {
            assertThat(held.await(1, TimeUnit.MINUTES)).isTrue();
            searchesToHold.drainPermits();
            assertOthersAreServed();
            letGo.countDown();
            assertThat(phones.statuses()).containsOnly(200);
        }
    }

    private String check(String result, int output) {
        HttpResponse<String> reply = app.post(result + "/check", "output", output + "\n");
        assertThat(reply.statusCode()).isEqualTo(303);
        return Client.header(reply, "Location");
    }

    private void assertOthersAreServed() {
        assertThat(app.get("/healthz").statusCode()).isEqualTo(200);
        assertThat(app.get("/static/app.css").statusCode()).isEqualTo(200);
        assertThat(app.get(app.submit(Inputs.randomTower(3, 10_000)) + "/output.txt")
                        .statusCode())
                .isEqualTo(200);
    }
}
