package dicelab.cli.program;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** A temporary folder, which goes when it is closed, and on Ctrl-C too. */
final class Scratch implements AutoCloseable {
    private final Path root;
    private final Thread onShutdown;

    /** @param beforeDeleting ends whatever still has files open in it */
    Scratch(Runnable beforeDeleting) throws IOException {
        root = Files.createTempDirectory("dicelab-").toRealPath();
        onShutdown = new Thread(
                () -> {
                    beforeDeleting.run();
                    delete();
                },
                "delete-scratch");
        Runtime.getRuntime().addShutdownHook(onShutdown);
    }

    Path root() {
        return root;
    }

    private synchronized void delete() {
        try (Stream<Path> files = Files.walk(root)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.deleteIfExists(file);
            }
        } catch (IOException | UncheckedIOException e) {
            // What is left is in the system's temporary folder, and no reason to lose a diagnosis.
        }
    }

    @Override
    public void close() {
        delete();
        try {
            Runtime.getRuntime().removeShutdownHook(onShutdown);
        } catch (IllegalStateException e) {
            // The JVM is ending already.
        }
    }
}
