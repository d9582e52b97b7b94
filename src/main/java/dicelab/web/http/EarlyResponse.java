package dicelab.web.http;

import jakarta.servlet.http.HttpServletResponse;
import jakarta.servlet.http.HttpServletResponseWrapper;
import java.io.IOException;

/**
 * A response that may be sent while the request is still arriving. Tomcat stops reading as soon as a stated length has
 * been written, and then resets the connection, so that a browser never shows the page. Here the length is stated after
 * the content, when the response is flushed.
 */
final class EarlyResponse extends HttpServletResponseWrapper {
    private int length = -1;

    EarlyResponse(HttpServletResponse response) {
        super(response);
    }

    @Override
    public void setContentLength(int bytes) {
        if (bytes < getBufferSize()) {
            length = bytes;
        } else {
            super.setContentLength(bytes);
        }
    }

    @Override
    public void flushBuffer() throws IOException {
        if (length >= 0) {
            super.setContentLength(length);
        }
        super.flushBuffer();
    }
}
