package dicelab.store;

import dicelab.Programs;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A real PostgreSQL in a temporary folder, on loopback. The first test that needs it starts it for the whole run. */
public final class PostgresServer {
    /** It needs URL-encoding, and no output may ever hold its first word. */
    public static final String PASSWORD = "opensesame&5%";

    private static final boolean ROOT = System.getProperty("user.name").equals("root");
    private static PostgresServer shared;

    private final Path programs;
    private final Path folder;
    private final int port;
    private int databases;

    private PostgresServer() throws IOException {
        programs = Programs.require("PostgreSQL", initdb()).toRealPath().getParent();
        if (ROOT) {
            Programs.require("setpriv");
        }
        folder = Files.createTempDirectory("dicelab-postgres");
        Files.writeString(folder.resolve("password"), PASSWORD);
        if (ROOT) {
            var nobody = folder.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName("nobody");
            Files.setOwner(folder, nobody);
            Files.setOwner(folder.resolve("password"), nobody);
        }
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        run(
                "initdb",
                "-D",
                "data",
                "-U",
                "dicelab",
                "--pwfile=password",
                "--auth=password",
                "--no-sync",
                "--no-locale");
        start();
        Runtime.getRuntime().addShutdownHook(new Thread(this::remove));
    }

    public static synchronized PostgresServer shared() throws IOException {
        if (shared == null) {
            shared = new PostgresServer();
        }
        return shared;
    }

    /** The URL, with its password, of a new and empty database. */
    public synchronized String newDatabase() throws SQLException {
        String name = "test" + ++databases;
        try (Connection connection = DriverManager.getConnection(url("postgres"))) {
            connection.createStatement().execute("CREATE DATABASE " + name);
        }
        return url(name);
    }

    /** Stops the server as a crash would, runs the action, and starts it again. */
    public void whileStopped(AutoCloseable action) throws Exception {
        stop();
        try {
            action.close();
        } finally {
            start();
        }
    }

    private String url(String database) {
        return "jdbc:postgresql://127.0.0.1:" + port + "/" + database + "?user=dicelab&password=opensesame%265%25";
    }

    private void start() {
        String options = "-p " + port + " -h 127.0.0.1 -c unix_socket_directories= -c fsync=off";
        run("pg_ctl", "start", "--wait", "-D", "data", "-l", "server.log", "-o", options);
    }

    private void stop() {
        run("pg_ctl", "stop", "--wait", "-D", "data", "-m", "immediate");
    }

    private void remove() {
        stop();
        try (Stream<Path> files = Files.walk(folder)) {
            files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void run(String program, String... arguments) {
        // PostgreSQL refuses to run as root.
        List<String> command = new ArrayList<>(
                ROOT ? List.of("setpriv", "--reuid=nobody", "--regid=65534", "--clear-groups") : List.of());
        command.add(programs.resolve(program).toString());
        command.addAll(List.of(arguments));
        Path log = folder.resolve(program + ".log");
        try {
            Process process = new ProcessBuilder(command)
                    .directory(folder.toFile())
                    .redirectErrorStream(true)
                    .redirectOutput(log.toFile())
                    .start();
            if (process.onExit().join().exitValue() != 0) {
                throw new AssertionError(command + " failed: " + Files.readString(log));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Debian keeps the server's programs off the PATH. */
    private static Optional<Path> initdb() {
        return Programs.onPath("initdb")
                .or(() -> Stream.ofNullable(new File("/usr/lib/postgresql").listFiles())
                        .flatMap(Arrays::stream)
                        .map(version -> version.toPath().resolve("bin/initdb"))
                        .filter(Files::isExecutable)
                        .max(Comparator.naturalOrder()));
    }
}
