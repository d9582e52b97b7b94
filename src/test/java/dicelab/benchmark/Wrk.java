package dicelab.benchmark;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What one run of wrk printed. It runs on one thread, and asks for gzip. */
record Wrk(String report) {

    static Wrk run(int connections, int seconds, String... rest) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of("wrk", "-t1", "-c" + connections, "-d" + seconds + "s"));
        command.addAll(List.of("--timeout", "30s", "-H", "Accept-Encoding: gzip"));
        command.addAll(List.of(rest));
        Process wrk = new ProcessBuilder(command).redirectErrorStream(true).start();
        String report = new String(wrk.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        wrk.waitFor();
        return new Wrk(report);
    }

    /** Step pages that no cache has seen: a thousand steps from {@code first}, of each result in the file. */
    static Wrk steps(int connections, int seconds, String root, Path results, int first)
            throws IOException, InterruptedException {
        String tag = System.nanoTime() + "-";
        return run(connections, seconds, "-s", script("steps"), root, "--", results.toString(), "" + first, tag);
    }

    static String script(String name) {
        return "src/test/resources/benchmark/" + name + ".lua";
    }

    /** Requests a second, all of which must have succeeded: errors come faster than pages. */
    double rate() {
        if (report.contains("Non-2xx") || report.contains("Socket errors")) {
            throw new AssertionError(report);
        }
        return figure("Requests/sec");
    }

    double figure(String name) {
        Matcher figure = Pattern.compile(name + ": +([0-9.]+)").matcher(report);
        if (!figure.find()) {
            throw new AssertionError(report);
        }
        return Double.parseDouble(figure.group(1));
    }
}
