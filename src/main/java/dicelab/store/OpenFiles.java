package dicelab.store;

import dicelab.text.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The files that a database has open, and whether their names still lead to them. SQLite goes on committing to a file
 * that was removed or moved, where no later start will look. The files are never opened here: closing one would drop
 * every lock that this process holds on it.
 */
final class OpenFiles {
    /** By name. The first is the database itself, and the rest are its logs. */
    private final Map<Path, Object> identities = new LinkedHashMap<>();

    private long largestSize;
    private @Nullable Message loss;

    /** Starts to watch these files, which must be open by now. */
    synchronized void watch(List<Path> files) {
        files.forEach(file ->
                identities.put(file, attributes(file).map(OpenFiles::identity).orElse("none")));
    }

    /** What became of the first file that was lost. Putting it back does not undo that: commits may have missed it. */
    synchronized Optional<Message> loss() {
        for (Path file : identities.keySet()) {
            if (loss == null) {
                loss = lossOf(file);
            }
        }
        return Optional.ofNullable(loss);
    }

    /** Whether the log may be written into the database: not if that was overwritten, or has another's log now. */
    synchronized boolean mayCheckpoint() {
        if (!isOurs(database())) {
            return true;
        }
        Path log = List.copyOf(identities.keySet()).get(1);
        return database().toFile().length() >= largestSize
                && (isOurs(log) || log.toFile().length() == 0);
    }

    /** Removes the logs that a moved or replaced database left behind, which would corrupt the next file of its name. */
    synchronized void removeOrphanedLogs() throws IOException {
        if (!isOurs(database())) {
            for (Path file : identities.keySet()) {
                if (isOurs(file)) {
                    Files.delete(file);
                }
            }
        }
    }

    private @Nullable Message lossOf(Path file) {
        Optional<BasicFileAttributes> now = attributes(file);
        if (now.isEmpty()) {
            return Message.of("store.lost.gone", file.toString());
        }
        if (!identity(now.get()).equals(identities.get(file))) {
            return Message.of("store.lost.replaced", file.toString());
        }
        if (file.equals(database())) {
            // Copying an older file over it keeps its identity, but nothing that we do makes it shrink.
            if (now.get().size() < largestSize) {
                return Message.of("store.lost.shrunk", file.toString());
            }
            largestSize = now.get().size();
        }
        return null;
    }

    private Path database() {
        return identities.keySet().iterator().next();
    }

    private boolean isOurs(Path file) {
        return attributes(file)
                .filter(now -> identity(now).equals(identities.get(file)))
                .isPresent();
    }

    /** Windows gives no key, and lets no one move or remove an open database. */
    private static Object identity(BasicFileAttributes attributes) {
        return Objects.requireNonNullElse(attributes.fileKey(), "open");
    }

    private static Optional<BasicFileAttributes> attributes(Path file) {
        try {
            return Optional.of(Files.readAttributes(file, BasicFileAttributes.class));
        } catch (IOException e) {
            return Optional.empty();
        }
    }
}
