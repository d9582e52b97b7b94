package dicelab.benchmark;

import static dicelab.benchmark.Results.median;

import dicelab.Inputs;
import dicelab.web.Client;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** The packaged server in a 256 MB heap, under wrk on loopback. Rates that are compared are taken in turns. */
record PagesBenchmark(Path folder, Results results) {
    private static final int ROUNDS = 3;
    private static final int BOARDS = 300;

    void run() throws IOException, InterruptedException {
        try (Server server = Server.start(folder)) {
            Client app = server.app();
            List<String> paths = IntStream.range(0, BOARDS)
                    .mapToObj(seed -> app.submit(Inputs.randomRoute(seed, 20, 20, 1_000, 9)))
                    .toList();
            Path boards = Files.write(folder.resolve("boards.txt"), paths);
            rates(app, boards, paths.get(0));
            lateStep(app, "rolling", paths.get(0), Inputs.randomRoute(1, 1_000, 1_000, 1_000_000, 99));
            lateStep(app, "scoring", app.submit(scoring(20, 1_000)), scoring(1_000, 1_000_000));
            school(app, boards);
        }
    }

    private void rates(Client app, Path boards, String path) throws IOException, InterruptedException {
        double[] style = new double[ROUNDS];
        double[] same = new double[ROUNDS];
        double[] fresh = new double[ROUNDS];
        double[] fragments = new double[ROUNDS];
        Path fragmentPaths = Files.write(
                folder.resolve("fragments.txt"),
                Files.readAllLines(boards).stream()
                        .map(result -> result + "/fragment")
                        .toList());
        double cold = Wrk.steps(8, 10, app.root(), boards, 1).rate();
        // The rounds below 0 warm the server up.
        for (int round = -2; round < ROUNDS; round++) {
            int kept = Math.max(0, round);
            style[kept] = Wrk.run(8, 5, app.url("/static/app.css")).rate();
            same[kept] = Wrk.run(8, 5, app.url(path + "?step=500")).rate();
            fresh[kept] = Wrk.steps(8, 10, app.root(), boards, 1).rate();
            fragments[kept] = Wrk.steps(8, 5, app.root(), fragmentPaths, 1).rate();
        }
        share("One step page, again and again", median(same), median(style), 2);
        share("Step pages never asked for before", median(fresh), median(style), 20);
        share("The player’s fragments of such steps", median(fragments), median(style), 8);
        results.add("New step pages in the first 10 seconds after a start", "none", true, "%,.0f a second", cold);
    }

    private void share(String work, double rate, double style, int least) {
        String format = "%.3f of the rate of `app.css` (%,.0f and %,.0f a second)";
        results.add(work, "at least 1/" + least, rate * least >= style, format, rate / style, rate, style);
    }

    private void lateStep(Client app, String puzzle, String shortRun, String longInput)
            throws IOException, InterruptedException {
        String longRun = app.submit(longInput);
        long start = System.nanoTime();
        app.get(longRun);
        double firstOpen = (System.nanoTime() - start) / 1e6;
        Path early = Files.writeString(folder.resolve("early.txt"), shortRun);
        Path late = Files.writeString(folder.resolve("late.txt"), longRun);
        double[] earlyMillis = new double[ROUNDS];
        double[] lateMillis = new double[ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            earlyMillis[round] = 1000 / Wrk.steps(1, 3, app.root(), early, 1).rate();
            lateMillis[round] =
                    1000 / Wrk.steps(1, 3, app.root(), late, 999_001).rate();
        }
        double ratio = median(lateMillis) / median(earlyMillis);
        results.add(
                "A late step of a million on 1,000 × 1,000: " + puzzle,
                "at most 2",
                ratio <= 2,
                "%.2f times a step of 1,000 on 20 × 20 (%.2f and %.2f ms; loading the run first took %.0f ms)",
                ratio,
                median(lateMillis),
                median(earlyMillis),
                firstOpen);
    }

    private static String scoring(int side, int moves) {
        Random random = new Random(1);
        StringBuilder text = new StringBuilder(side + " " + side + " " + moves);
        for (int cell = 0; cell < side * side; cell++) {
            text.append(cell % side == 0 ? '\n' : ' ').append(1 + random.nextInt(6));
        }
        return text.toString();
    }

    private void school(Client app, Path boards) throws IOException, InterruptedException {
        Wrk load = Wrk.run(300, 60, "-s", Wrk.script("school"), app.root(), "--", boards.toString());
        results.add(
                "300 connections for a minute, one request in 20 a submission",
                "no error but 429",
                load.figure("Failed") == 0 && app.get("/healthz").statusCode() == 200,
                "%.0f errors, %,.0f times 429, %,.0f requests a second, 99th percentile %.0f ms",
                load.figure("Failed"),
                load.figure("Limited"),
                load.figure("Requests/sec"),
                load.figure("P99"));
    }
}
