package dicelab;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A file that takes its name only once it is whole and on the disk. Until then it is a hidden part file beside it. */
@Internal
public final class WholeFile implements AutoCloseable {
    private static final Pattern PART = Pattern.compile("\\.dicelab-([0-9]{1,18})-.*\\.part");

    private final Path target;
    private final Path part;
    private final FileChannel channel;

    private WholeFile(Path file, String permissions) throws IOException {
        target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
        part = target.resolveSibling(".dicelab-" + ProcessHandle.current().pid() + "-" + UUID.randomUUID() + ".part");
        // Ctrl-C and SIGTERM run no finally block.
        part.toFile().deleteOnExit();
        removeAbandonedParts(target.resolve("..").normalize());
        FileAttribute<?>[] attributes =
                part.getFileSystem().supportedFileAttributeViews().contains("posix")
                        ? new FileAttribute<?>[] {
                            PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(permissions))
                        }
                        : new FileAttribute<?>[0];
        channel = FileChannel.open(part, Set.of(CREATE_NEW, WRITE), attributes);
    }

    /** Starts a file with the permissions that any new file gets. */
    public static WholeFile start(Path file) throws IOException {
        return new WholeFile(file, "rw-rw-rw-");
    }

    /** Starts a file that only its owner may read. */
    public static WholeFile startPrivate(Path file) throws IOException {
        return new WholeFile(file, "rw-------");
    }

    public OutputStream out() {
        return Channels.newOutputStream(channel);
    }

    /** Gives the file its name, in place of any that had it. */
    public void finish() throws IOException {
        channel.force(true);
        channel.close();
        Files.move(part, target, ATOMIC_MOVE);
    }

    @Override
    public void close() throws IOException {
        try {
            channel.close();
        } finally {
            Files.deleteIfExists(part);
        }
    }

    /** A process that was killed outright could not remove its own. */
    private static void removeAbandonedParts(Path folder) {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
            for (Path file : files) {
                Matcher name = PART.matcher(file.toFile().getName());
                if (name.matches()
                        && ProcessHandle.of(Long.parseLong(name.group(1))).isEmpty()) {
                    Files.deleteIfExists(file);
                }
            }
        } catch (IOException notOurs) {
            // Another user's part, or a folder that cannot be listed, need not stop this file.
        }
    }
}
