package dicelab.operations;

import dicelab.Eventually;
import dicelab.Programs;
import dicelab.web.Client;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A process that a test starts, with everything that it prints. Closing it kills it. */
final class Child implements AutoCloseable {
    static final Path JAR = Path.of("target", "dicelab.jar").toAbsolutePath();

    private final Process process;
    private final Path log;

    Child(Path folder, Map<String, String> environment, List<String> command) throws IOException {
        log = Files.createTempFile(Path.of("target"), "process", ".log");
        ProcessBuilder builder = new ProcessBuilder(command);
        // The developer's own store, or options that Java would announce, must play no part.
        builder.environment().keySet().removeIf(name -> name.matches("DICELAB_.*|CATALINA_.*|.*JAVA.*_OPT.*"));
        builder.environment().putAll(environment);
        process = builder.directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
    }

    /** The packaged jar in the smallest heap that it supports. It serves on any free port unless told otherwise. */
    static Child jar(Path folder, String... arguments) throws IOException {
        return jarUnder(List.of(), folder, arguments);
    }

    /** The same with the optimising compiler, for a server that has minutes of work to do. */
    static Child busyJar(Path folder) throws IOException {
        return jar(List.of(), "-XX:+TieredCompilation", folder);
    }

    /** The same, started by another program that then becomes it. */
    static Child jarUnder(List<String> launcher, Path folder, String... arguments) throws IOException {
        return jar(launcher, Programs.QUICK_START, folder, arguments);
    }

    private static Child jar(List<String> launcher, String compiler, Path folder, String... arguments)
            throws IOException {
        List<String> command = new ArrayList<>(launcher);
        // A killed Java leaves its temporary files behind.
        Path temporary = Files.createTempDirectory(JAR.getParent(), "tmp");
        command.addAll(List.of(Programs.java(), "-Xmx256m", "-Duser.language=en", "-Djava.io.tmpdir=" + temporary));
        command.addAll(List.of(compiler, "-jar", JAR.toString()));
        command.addAll(List.of(arguments));
        return new Child(folder, Map.of("DICELAB_PORT", "0", "LC_ALL", "C"), command);
    }

    static int freePort() throws IOException {
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return free.getLocalPort();
        }
    }

    /** Waits for the jar to print its address. */
    Client client() throws Exception {
        return new Client(
                await("running at (http://127\\.0\\.0\\.1:[0-9]+)/\\n.*\\n").group(1));
    }

    /** Waits for the process to print a match. */
    Matcher await(String regex) throws Exception {
        Matcher matcher = Pattern.compile(regex).matcher("");
        Eventually.holds("the process prints " + regex, () -> {
            boolean ended = !process.isAlive();
            boolean found = matcher.reset(printed()).find();
            if (ended && !found) {
                throw new AssertionError("The process ended with: " + printed());
            }
            return found;
        });
        return matcher;
    }

    /** Standard output and standard error together. */
    String printed() throws IOException {
        return new String(Files.readAllBytes(log), StandardCharsets.UTF_8);
    }

    int exitStatus() throws Exception {
        Eventually.holds("the process ends", () -> !process.isAlive());
        return process.exitValue();
    }

    /** Sends SIGTERM. */
    void terminate() {
        process.destroy();
    }

    /** Sends SIGKILL. */
    void kill() {
        process.destroyForcibly().onExit().join();
    }

    @Override
    public void close() {
        kill();
    }
}
