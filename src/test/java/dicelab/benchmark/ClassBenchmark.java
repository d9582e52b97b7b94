package dicelab.benchmark;

import dicelab.Inputs;
import dicelab.web.Client;
import dicelab.web.Crowd;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;

/** What a class does all at once, while one more person opens a cached page again and again. */
record ClassBenchmark(Path folder, Results results) {
    private static final Duration EACH_LOAD = Duration.ofSeconds(4);
    private static final int STALLED_READERS = 200;

    /** Gives the status of each of its requests. */
    private interface Load {
        List<Integer> run(int round) throws Exception;
    }

    /** One page that the server has cached, and its 99th percentile on a quiet server. */
    private record Bystander(Client app, String page, double quietMillis) {}

    private record Measured(List<Integer> statuses, double millis) {}

    void run() throws Exception {
        try (Server server = Server.start(folder.resolve("class"))) {
            Client app = server.app();
            List<String> towers = IntStream.range(0, Crowd.CLASS)
                    .mapToObj(seed -> app.submit(Inputs.randomTower(seed, 10_000)))
                    .toList();
            String largest = app.submit(Inputs.randomTower(0, 1_000_000));
            String page = towers.get(0) + "?step=500";
            // The first time warms the server up.
            measure(app, page, round -> idle());
            Bystander quiet =
                    new Bystander(app, page, measure(app, page, round -> idle()).millis());

            Load guesses = round -> statuses(Crowd.guessingLate(app, towers.get(0)));
            double cold = measure(app, page, guesses).millis();
            results.add(
                    "A cached page beside the first practice guesses after a start",
                    "none",
                    true,
                    "99th percentile %.1f ms",
                    cold);
            beside(quiet, "300 practice guesses, each body 100 ms late", 303, guesses);
            beside(
                    quiet,
                    "300 diagnoses of 10,000 dice, each of its own tower",
                    200,
                    round -> statuses(Crowd.asking(app, Crowd.checking(app, towers, "" + round))));
            beside(quiet, "300 phones on one diagnosis of 1,000,000 dice", 200, round -> {
                String diagnosis =
                        Crowd.checking(app, List.of(largest), "" + round).get(0);
                return statuses(Crowd.asking(app, Collections.nCopies(Crowd.CLASS, diagnosis)));
            });
            beside(quiet, "200 stalled readers of `pack.zip`", 200, round -> {
                try (Crowd stalled = Crowd.stalling(app, STALLED_READERS, "/stacking/pack.zip")) {
                    List<Integer> statuses = stalled.statuses();
                    idle();
                    return statuses;
                }
            });
        }
    }

    private void beside(Bystander quiet, String work, int expected, Load load) throws Exception {
        Measured busy = measure(quiet.app(), quiet.page(), load);
        long failed =
                busy.statuses().stream().filter(status -> status != expected).count();
        results.add(
                "A cached page beside " + work,
                "none refused; at most 10 times, or 100 ms",
                failed == 0 && busy.millis() <= Math.max(10 * quiet.quietMillis(), 100),
                "99th percentile %.1f ms (%.1f when quiet); %d of %,d refused",
                busy.millis(),
                quiet.quietMillis(),
                failed,
                busy.statuses().size());
    }

    /** Repeats a load until it has lasted long enough, and takes the page's 99th percentile meanwhile. */
    private static Measured measure(Client app, String page, Load load) throws Exception {
        FutureTask<List<Integer>> rounds = new FutureTask<>(() -> {
            List<Integer> statuses = new ArrayList<>();
            long start = System.nanoTime();
            for (int round = 0; System.nanoTime() - start < EACH_LOAD.toNanos(); round++) {
                statuses.addAll(load.run(round));
            }
            return statuses;
        });
        new Thread(rounds).start();
        // Each counts from when it was due, or a long pause of the server would show as one slow page in hundreds.
        long interval = TimeUnit.MILLISECONDS.toNanos(20);
        List<Long> nanos = new ArrayList<>();
        long end = Long.MAX_VALUE;
        for (long due = System.nanoTime(); due < end; due += interval) {
            TimeUnit.NANOSECONDS.sleep(due - System.nanoTime());
            if (app.get(page, "Accept-Encoding", "gzip").statusCode() != 200) {
                throw new AssertionError("The cached page was refused");
            }
            nanos.add(System.nanoTime() - due);
            if (rounds.isDone()) {
                end = Math.min(end, System.nanoTime());
            }
        }
        Collections.sort(nanos);
        return new Measured(rounds.get(), nanos.get(nanos.size() * 99 / 100) / 1e6);
    }

    private static List<Integer> statuses(Crowd crowd) throws IOException {
        try (crowd) {
            return crowd.statuses();
        }
    }

    private static List<Integer> idle() throws InterruptedException {
        Thread.sleep(EACH_LOAD.toMillis());
        return List.of();
    }
}
