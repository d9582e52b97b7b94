package dicelab.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Programs;
import dicelab.cli.Running;
import dicelab.diagnosis.kit.Kit;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.tools.ToolProvider;

/** A kit that was downloaded and run in a student's folder: how it ended, and what it said. */
record KitRun(int status, String said, Path file) {
    static final String USER = "kimminsu";

    /** Each run starts a process, so most tests keep only the first input, the last, and one in this many. */
    static final int QUICK = 30;

    private static final Map<String, List<String>> COMMANDS = new ConcurrentHashMap<>();

    static KitRun of(Kit kit, String puzzle, int oneIn, Path folder, String... arguments)
            throws IOException, InterruptedException {
        List<String> command =
                new ArrayList<>(COMMANDS.computeIfAbsent(kit + puzzle + oneIn, key -> install(kit, puzzle, oneIn)));
        command.addAll(List.of(arguments));
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        builder.environment().putAll(Map.of("LC_ALL", "C.UTF-8", "USER", USER));
        Process process = builder.start();
        String said = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new KitRun(process.waitFor(), said, folder.resolve("dicelab-runs.txt"));
    }

    byte[] bytes() throws IOException {
        assertThat(status).as(said).isZero();
        return Files.readAllBytes(file);
    }

    /** Uploads the runs, and gives the path of their diagnosis. */
    String upload(String puzzle) throws IOException {
        HttpResponse<String> reply = Running.shared().upload("/" + puzzle + "/runs", Map.of("file", bytes()));
        assertThat(reply.statusCode()).as(reply.body()).isEqualTo(303);
        return Client.header(reply, "Location");
    }

    private static List<String> install(Kit kit, String puzzle, int oneIn) {
        try {
            Path folder = Files.createTempDirectory(Path.of("target"), "kit").toAbsolutePath();
            String source =
                    Running.shared().get("/" + puzzle + "/" + kit.fileName()).body();
            String file = Files.writeString(folder.resolve(kit.fileName()), thinned(source, oneIn))
                    .toString();
            if (kit == Kit.PYTHON) {
                Files.writeString(folder.resolve("random.py"), "raise SystemExit('a student’s own random.py')");
                return List.of(Programs.python(), file);
            }
            String[] options = {"--release", "8", "-encoding", "ascii", file};
            assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, options))
                    .isZero();
            return List.of(Programs.java(), Programs.QUICK_START, "-cp", folder.toString(), "Kit");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String thinned(String source, int oneIn) {
        List<String> lines = source.lines().toList();
        List<String> inputs = lines.stream()
                .filter(line -> line.matches(" +\"[0-9].*\\\\n\","))
                .toList();
        int first = lines.indexOf(inputs.get(0));
        return IntStream.range(0, lines.size())
                .filter(i -> i < first || i >= first + inputs.size() - 1 || (i - first) % oneIn == 0)
                .mapToObj(lines::get)
                .collect(Collectors.joining("\n"));
    }
}
