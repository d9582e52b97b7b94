package dicelab.web.http;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import dicelab.Internal;
import jakarta.servlet.http.HttpServletRequest;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;

/** Receives request bodies. A large one waits for its turn in a temporary file, and so takes no memory until then. */
@Internal
public final class UploadSpool {
    /** Room for any paste that a form could show again, so that a full disk does not lose it. */
    private static final int IN_MEMORY = 192 * 1024;

    private static final int PIECE = 32 * 1024;
    private static final int MOST_BODIES_DISCARDED = 4;
    private static final int MOST_BODIES_ON_DISK = 32;

    /** A sender that stalls keeps a thread until it times out. Most of a container's 200 must stay free for pages. */
    public static final int MOST_SENDERS = 80;

    private final Semaphore senders = new Semaphore(MOST_SENDERS);
    private final Semaphore diskBytes;
    private final int largestBody;

    public UploadSpool(int largestBody) {
        this.largestBody = largestBody;
        diskBytes = new Semaphore(MOST_BODIES_ON_DISK * largestBody);
    }

    public Body receive(HttpServletRequest request) throws IOException {
        if (request.getContentLengthLong() > largestBody) {
            throw tooLarge();
        }
        if (!senders.tryAcquire()) {
            throw HttpError.busy();
        }
        try {
            return receive(request.getInputStream());
        } finally {
            senders.release();
        }
    }

    private Body receive(InputStream in) throws IOException {
        Body body = new Body(read(in, IN_MEMORY));
        boolean whole = false;
        try {
            for (byte[] piece = read(in, PIECE); piece.length > 0; piece = read(in, PIECE)) {
                body.append(piece);
            }
            whole = true;
            return body;
        } finally {
            if (!whole) {
                body.close();
            }
        }
    }

    public static boolean hasBody(HttpServletRequest request) {
        return request.getContentLengthLong() > 0 || request.getHeader("Transfer-Encoding") != null;
    }

    /** Reads past a body that was answered unread. Many clients look at no reply until they have sent it all. */
    public void discardRest(HttpServletRequest request) {
        if (!senders.tryAcquire()) {
            return;
        }
        try {
            request.getInputStream().skipNBytes((long) MOST_BODIES_DISCARDED * largestBody);
        } catch (IOException | IllegalStateException endedOrGone) {
            // Either way nothing is left to read, and the reply has been sent.
        } finally {
            senders.release();
        }
    }

    private static byte[] read(InputStream in, int most) {
        try {
            return in.readNBytes(most);
        } catch (IOException | RuntimeException cutOrGarbled) {
            throw HttpError.malformed();
        }
    }

    private HttpError tooLarge() {
        return HttpError.tooLarge(largestBody >> 20);
    }

    /** A whole body, which can be read once. */
    public final class Body implements AutoCloseable {
        private final byte[] head;
        private @Nullable FileChannel rest;
        private int restSize;

        private Body(byte[] head) {
            this.head = head;
        }

        public long size() {
            return (long) head.length + restSize;
        }

        InputStream stream() {
            InputStream first = new ByteArrayInputStream(head);
            return rest == null ? first : new SequenceInputStream(first, Channels.newInputStream(rest));
        }

        /** Read in pieces, since a channel would keep a native buffer as large as its largest read. */
        byte[] bytes() throws IOException {
            byte[] all = Arrays.copyOf(head, head.length + restSize);
            InputStream in = stream();
            for (int at = 0; at < all.length; at += PIECE) {
                in.readNBytes(all, at, Math.min(PIECE, all.length - at));
            }
            return all;
        }

        @Override
        public void close() throws IOException {
            diskBytes.release(restSize);
            if (rest != null) {
                rest.close();
            }
        }

        private void append(byte[] piece) {
            if (size() + piece.length > largestBody) {
                throw tooLarge();
            }
            if (!diskBytes.tryAcquire(piece.length)) {
                throw HttpError.busy();
            }
            long start = restSize;
            restSize += piece.length;
            try {
                if (rest == null) {
                    rest = FileChannel.open(Files.createTempFile("dicelab", null), READ, WRITE, DELETE_ON_CLOSE);
                }
                for (ByteBuffer bytes = ByteBuffer.wrap(piece); bytes.hasRemaining(); ) {
                    rest.write(bytes, start + bytes.position());
                }
            } catch (IOException e) {
                throw HttpError.storeFull();
            }
        }
    }
}
