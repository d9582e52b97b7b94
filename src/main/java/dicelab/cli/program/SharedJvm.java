package dicelab.cli.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import dicelab.diagnosis.Execution.Ending;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** One child JVM for many runs, which saves starting one for each. At the first doubt it is given up for good. */
final class SharedJvm implements AutoCloseable {
    private static final long POLL_MILLIS = 20;
    private static final long START_NANOS = TimeUnit.SECONDS.toNanos(5);

    private final Workspace workspace;
    private final String mainClass;
    private final ProcessTree tree;
    private final Process host;
    private final BlockingQueue<String> answers = new LinkedBlockingQueue<>();
    private boolean started;
    private boolean open = true;

    SharedJvm(JvmBuild build, Workspace workspace) throws IOException, InterruptedException {
        this.workspace = workspace;
        mainClass = build.mainClass();
        for (String name : List.of("JvmHost.class", "ClassBytes.class")) {
            Path copy = workspace.file("host/" + getClass().getPackageName().replace('.', '/') + "/" + name);
            Files.createDirectories(copy.getParent());
            try (InputStream bytes = getClass().getResourceAsStream(name)) {
                Files.copy(bytes, copy);
            }
        }
        tree = new ProcessTree();
        host = tree.start(workspace
                .process(build.java(
                        "-XX:-OmitStackTraceInFastThrow", "-cp", "host", JvmHost.class.getName(), JvmBuild.JAR))
                .redirectError(ProcessBuilder.Redirect.DISCARD));
        Thread listener = new Thread(this::listen, "shared-jvm");
        listener.setDaemon(true);
        listener.start();
    }

    private void listen() {
        try (BufferedReader lines = host.inputReader(UTF_8)) {
            lines.lines().forEach(answers::add);
        } catch (IOException | UncheckedIOException e) {
            // It was stopped, which is told as its end is.
        }
        answers.add("");
    }

    boolean isOpen() {
        return open;
    }

    /** Runs on the workspace's input. Empty if the program did not simply end, and so needs a process of its own. */
    Optional<ProcessRun> run(Duration limit) throws IOException, InterruptedException {
        long start = System.nanoTime();
        String answer = ask(start + limit.toNanos() + (started ? 0 : START_NANOS));
        Duration time = Duration.ofNanos(System.nanoTime() - start);
        started = true;
        tree.requireOpen();
        if (!answer.startsWith(JvmHost.ANSWER) || wroteTooMuch()) {
            close();
            return Optional.empty();
        }
        int status = Integer.parseInt(answer.substring(JvmHost.ANSWER.length()));
        PipeReader errors = Processes.errorsOf(new ByteArrayInputStream(written(JvmHost.ERRORS)));
        errors.run();
        return Optional.of(new ProcessRun(
                status == 0 ? Ending.FINISHED : Ending.CRASHED,
                status,
                ProgramText.decode(written(JvmHost.OUTPUT)),
                errors.text(),
                time));
    }

    private String ask(long deadline) throws InterruptedException {
        try {
            host.getOutputStream().write((mainClass + "\n").getBytes(UTF_8));
            host.getOutputStream().flush();
        } catch (IOException e) {
            return "";
        }
        while (deadline - System.nanoTime() > 0 && !wroteTooMuch()) {
            String answer = answers.poll(POLL_MILLIS, TimeUnit.MILLISECONDS);
            if (answer != null) {
                return answer;
            }
        }
        return "";
    }

    private boolean wroteTooMuch() {
        return workspace.file(JvmHost.OUTPUT).toFile().length() > Program.MAX_OUTPUT_MIB << 20
                || workspace.file(JvmHost.ERRORS).toFile().length() > 16 << 20;
    }

    private byte[] written(String name) throws IOException {
        return Files.readAllBytes(workspace.file(name));
    }

    @Override
    public void close() {
        open = false;
        tree.close();
    }
}
