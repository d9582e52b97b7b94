package dicelab.operations;

import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Concurrently;
import dicelab.Eventually;
import dicelab.Inputs;
import dicelab.Programs;
import dicelab.web.Client;
import dicelab.web.Person;
import dicelab.web.Wire;
import java.io.UncheckedIOException;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the jar's process keeps when it is killed, stopped, or runs out of room. */
class FaultsIT {
    @TempDir
    Path folder;

    @Test
    void losesNoAcknowledgedLinkWhenKilledAmidWrites() throws Exception {
        Map<String, String> acknowledged = new ConcurrentHashMap<>();
        try (Child jar = Child.jar(folder)) {
            Client app = jar.client();
            Concurrently.run(9, thread -> {
                if (thread == 0) {
                    Eventually.holds("many links are stored", () -> acknowledged.size() >= 200);
                    jar.kill();
                } else {
                    writeUntilCutOff(app, thread, acknowledged);
                }
                return thread;
            });
        }

        try (Child jar = Child.jar(folder)) {
            assertOpen(jar.client(), acknowledged);
        }
    }

    @Test
    void losesNoAcknowledgedVoteWhenKilledAmidVotes() throws Exception {
        Set<String> acknowledged = ConcurrentHashMap.newKeySet();
        Person.Room room;
        try (Child jar = Child.jar(folder)) {
            room = Person.Room.rolling(jar.client());
            room.drive("ask");
            Concurrently.run(5, thread -> {
                if (thread == 0) {
                    Eventually.holds("many votes are in", () -> acknowledged.size() >= 40);
                    jar.kill();
                    return thread;
                }
                try {
                    for (int pupil = 0; pupil < 100; pupil++) {
                        String name = "Pupil " + thread + " " + pupil;
                        assertThat(room.vote(room.join(name), 1, "west", "move"))
                                .isEqualTo(303);
                        acknowledged.add(name);
                    }
                } catch (UncheckedIOException killed) {
                    return thread;
                }
                return thread;
            });
        }

        try (Child jar = Child.jar(folder)) {
            assertThat(room.on(jar.client()).answers().stream().map(line -> line.split(",", 2)[0]))
                    .containsAll(acknowledged);
        }
    }

    @Test
    void finishesARequestInFlightOnSigterm() throws Exception {
        String body = "input=" + Inputs.TOWER;
        String reply;
        try (Child jar = Child.jar(folder)) {
            Client app = jar.client();
            try (Wire upload = Wire.announcing(app, body.length())) {
                assertThat(upload.status()).isEqualTo(100);
                jar.terminate();
                Eventually.holds(
                        "new requests are turned away",
                        () -> app.get("/healthz").statusCode() == 503);
                upload.send(body);
                reply = upload.head();
            }
            assertThat(jar.exitStatus()).isEqualTo(143);
            assertThat(jar.printed()).hasLineCount(2);
        }

        assertThat(reply).startsWith("HTTP/1.1 303");
        String path = reply.replaceFirst("(?s).*Location: (\\S+).*", "$1");
        try (Child jar = Child.jar(folder)) {
            assertOpen(jar.client(), Map.of(path, Inputs.TOWER));
        }
    }

    @Test
    void keepsTheTextAndTheOldLinksWhenTheStoreReachesItsLimit() throws Exception {
        try (Child jar = Child.jar(folder, "--max-store-mb", "1")) {
            fill(jar.client());

            assertThat(jar.printed()).contains("Raise --max-store-mb");
        }
    }

    @Test
    void keepsTheTextAndTheOldLinksWhenTheDiskTakesNoMore() throws Exception {
        // No file may pass 3,000 blocks, which leaves room for SQLite's own library.
        List<String> limited = List.of(Programs.require("sh").toString(), "-c", "ulimit -f 3000; exec \"$@\"", "sh");
        Map<String, String> acknowledged;
        try (Child jar = Child.jarUnder(limited, folder)) {
            acknowledged = fill(jar.client());

            assertThat(jar.printed()).contains("is full or takes no more writes");
        }

        try (Child jar = Child.jar(folder)) {
            assertOpen(jar.client(), acknowledged);
            jar.client().submit(Inputs.randomTower(-1, 10_000));
        }
    }

    /** Stores the judge's tallest towers until one is refused, and gives those that were not. */
    private static Map<String, String> fill(Client app) {
        Map<String, String> acknowledged = new HashMap<>();
        for (int seed = 0; seed < 200; seed++) {
            String input = Inputs.randomTower(seed, 10_000);
            HttpResponse<String> reply = app.post("/stacking", "input", input);
            if (reply.statusCode() != 303) {
                assertThat(reply.statusCode()).isEqualTo(507);
                assertThat(reply.body()).contains("The store is full", input + "</textarea>");
                assertOpen(app, acknowledged);
                assertThat(app.get("/healthz").statusCode()).isEqualTo(200);
                return acknowledged;
            }
            acknowledged.put(Client.header(reply, "Location"), input);
        }
        throw new AssertionError("The store never filled up");
    }

    private static void writeUntilCutOff(Client app, int writer, Map<String, String> acknowledged) {
        try {
            for (int i = 0; i < 500; i++) {
                String input = Inputs.randomTower(1000L * writer + i, i % 5 == 0 ? 5000 : 20);
                acknowledged.put(app.submit(input), input);
            }
        } catch (UncheckedIOException killed) {
            return;
        }
        throw new AssertionError("The server outlived the writes");
    }

    private static void assertOpen(Client app, Map<String, String> inputsByPath) {
        assertThat(inputsByPath).isNotEmpty();
        inputsByPath.forEach(
                (path, input) -> assertThat(app.get(path + "/input.txt").body()).isEqualTo(input));
    }
}
