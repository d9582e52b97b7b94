package dicelab.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;

/** One connection, for clients that {@link Client} cannot play: those that stall, or read nothing until they have sent all. */
public final class Wire implements AutoCloseable {
    private static final int PATIENCE_MILLIS = 300_000;

    private final Socket socket = new Socket();

    /** Sends the head of a request. Each header is a whole line. */
    public Wire(Client app, String method, String path, String... headers) throws IOException {
        URI url = URI.create(app.root());
        // Small, so that a reply that is not read soon holds the server up.
        socket.setReceiveBufferSize(4096);
        socket.setSoTimeout(PATIENCE_MILLIS);
        socket.connect(new InetSocketAddress(url.getHost(), url.getPort()));
        send(method + " " + url.getRawPath() + path + " HTTP/1.1\r\nHost: " + url.getAuthority() + "\r\n");
        for (String header : headers) {
            send(header + "\r\n");
        }
        send("\r\n");
    }

    /** Announces a form. The first {@link #status()} is 100 once the app waits for the body. */
    public static Wire announcing(Client app, int bytes) throws IOException {
        return new Wire(
                app, "POST", "/", "Content-Type: " + Client.FORM, "Content-Length: " + bytes, "Expect: 100-continue");
    }

    /** Sends the head of a form, whose body is up to the caller. */
    public static Wire posting(Client app, String path, int bytes) throws IOException {
        return new Wire(app, "POST", path, "Content-Type: " + Client.FORM, "Content-Length: " + bytes);
    }

    /** Sends a form of that many mebibytes whole, and only then reads the status. */
    public static int statusAfterSending(Client app, int mebibytes, boolean chunked) throws IOException {
        String mebibyte = "1".repeat(1 << 20);
        String length = chunked ? "Transfer-Encoding: chunked" : "Content-Length: " + (mebibytes << 20);
        try (Wire wire = new Wire(app, "POST", "/", "Content-Type: " + Client.FORM, length)) {
            for (int i = 0; i < mebibytes; i++) {
                wire.send(chunked ? "100000\r\n" + mebibyte + "\r\n" : mebibyte);
            }
            wire.send(chunked ? "0\r\n\r\n" : "");
            return wire.status();
        }
    }

    public void send(String text) throws IOException {
        socket.getOutputStream().write(text.getBytes(UTF_8));
    }

    /** Reads the head of the next reply, and no more. */
    public String head() throws IOException {
        InputStream in = socket.getInputStream();
        StringBuilder head = new StringBuilder();
        while (head.indexOf("\r\n\r\n") < 0) {
            int next = in.read();
            if (next < 0) {
                throw new IOException("The connection was closed after: " + head);
            }
            head.append((char) next);
        }
        return head.toString();
    }

    /** Reads what follows a head. */
    public byte[] content(int bytes) throws IOException {
        return socket.getInputStream().readNBytes(bytes);
    }

    public int status() throws IOException {
        return Integer.parseInt(head().split(" ", 3)[1]);
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
