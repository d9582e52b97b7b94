package dicelab.web.http;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import dicelab.Internal;
import java.io.ByteArrayInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps request bodies until their turn: in memory while there is room, and past that in temporary files. A body is
 * charged only for what has arrived, so one that stalls or trickles keeps no one out.
 */
@Internal
public final class UploadSpool {
    private static final Logger LOG = LoggerFactory.getLogger(UploadSpool.class);

    private static final int MOST_BODIES = 4_000;
    private static final int MOST_BODIES_DISCARDED = 4;

    /** Any body may keep this much in memory, so that a vote or a guess never depends on others' uploads. */
    private static final int ALWAYS_IN_MEMORY = 1024;

    /** Room for any paste that a form could show again, so that a full disk does not lose it. */
    private static final int IN_MEMORY = 192 * 1024;

    private static final int ALL_IN_MEMORY = 16 << 20;
    private static final int ALL_ON_DISK = 512 << 20;

    /** Bodies past {@link #LARGE} leave this much of the disk's share to a class's pastes. */
    private static final int KEPT_FOR_SMALL = 128 << 20;

    private static final int LARGE = 1 << 20;
    private static final int PIECE = 32 * 1024;

    private final Semaphore bodies = new Semaphore(MOST_BODIES);
    private final Semaphore memory = new Semaphore(ALL_IN_MEMORY);
    private final Semaphore disk = new Semaphore(ALL_ON_DISK);
    private final int largestBody;

    public UploadSpool(int largestBody) {
        this.largestBody = largestBody;
    }

    /** An empty body, for a request that announces this length, or -1. It must be closed. */
    Body open(long announced) {
        if (announced > largestBody) {
            throw tooLarge();
        }
        if (!bodies.tryAcquire()) {
            throw HttpError.busy();
        }
        return new Body();
    }

    /** How far a body is read, even one that has been refused. */
    long mostBytesRead() {
        return (long) MOST_BODIES_DISCARDED * largestBody;
    }

    private HttpError tooLarge() {
        return HttpError.tooLarge(largestBody >> 20);
    }

    /** A request's body. Once whole, it can be read any number of times. */
    public final class Body {
        private byte[] head = new byte[ALWAYS_IN_MEMORY];
        private int headSize;
        private @Nullable FileChannel rest;
        private int restSize;
        private boolean closed;

        private Body() {}

        public synchronized long size() {
            return (long) headSize + restSize;
        }

        synchronized InputStream stream() throws IOException {
            InputStream first = new ByteArrayInputStream(head, 0, headSize);
            if (rest == null) {
                return first;
            }
            return new SequenceInputStream(first, new FilterInputStream(Channels.newInputStream(rest.position(0))) {
                /** The file stays open for the next reading. */
                @Override
                public void close() {}
            });
        }

        /** Read in pieces, since a channel would keep a native buffer as large as its largest read. */
        byte[] bytes() throws IOException {
            byte[] all = new byte[(int) size()];
            InputStream in = stream();
            for (int at = 0; at < all.length; at += PIECE) {
                in.readNBytes(all, at, Math.min(PIECE, all.length - at));
            }
            return all;
        }

        synchronized void append(byte[] piece, int length) {
            if (closed) {
                return;
            }
            if (size() + length > largestBody) {
                throw tooLarge();
            }
            if (rest == null && makeRoom(headSize + length)) {
                System.arraycopy(piece, 0, head, headSize, length);
                headSize += length;
            } else {
                spill(ByteBuffer.wrap(piece, 0, length));
            }
        }

        synchronized void close() {
            if (closed) {
                return;
            }
            closed = true;
            bodies.release();
            memory.release(head.length - ALWAYS_IN_MEMORY);
            disk.release(restSize);
            head = new byte[0];
            headSize = 0;
            try {
                if (rest != null) {
                    rest.close();
                }
            } catch (IOException e) {
                LOG.warn("Cannot remove an upload's temporary file: {}", e.toString());
            }
        }

        private boolean makeRoom(int bytes) {
            if (bytes <= head.length) {
                return true;
            }
            int grown = Math.min(IN_MEMORY, Math.max(bytes, 2 * head.length));
            if (bytes > grown || !memory.tryAcquire(grown - head.length)) {
                return false;
            }
            head = Arrays.copyOf(head, grown);
            return true;
        }

        private void spill(ByteBuffer piece) {
            if ((size() > LARGE && disk.availablePermits() < KEPT_FOR_SMALL) || !disk.tryAcquire(piece.remaining())) {
                throw HttpError.busy();
            }
            restSize += piece.remaining();
            Path folder = Path.of(System.getProperty("java.io.tmpdir"));
            try {
                if (rest == null) {
                    rest = FileChannel.open(
                            Files.createTempFile(folder, "dicelab", null), READ, WRITE, DELETE_ON_CLOSE);
                }
                while (piece.hasRemaining()) {
                    rest.write(piece);
                }
            } catch (IOException e) {
                LOG.warn(
                        "Cannot keep an upload in the temporary folder {}: {}. Mend it, or name another with"
                                + " -Djava.io.tmpdir",
                        folder,
                        cause(e));
                throw HttpError.noTemporaryRoom();
            }
        }
    }

    /** These two have only the file's name for a message. */
    private static String cause(IOException e) {
        if (e instanceof NoSuchFileException) {
            return "it does not exist";
        }
        return e instanceof AccessDeniedException ? "it may not be written" : String.valueOf(e.getMessage());
    }
}
