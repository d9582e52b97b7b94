package dicelab.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.function.BiConsumer;
import org.apache.commons.fileupload2.core.FileItemInput;
import org.apache.commons.fileupload2.core.FileItemInputIterator;
import org.apache.commons.fileupload2.jakarta.servlet6.JakartaServletDiskFileUpload;
import org.apache.commons.fileupload2.jakarta.servlet6.JakartaServletRequestContext;
import org.jspecify.annotations.Nullable;

/** The two ways in which a browser writes a form. A value stays bytes, and a file's name is never looked at. */
final class FormEncodings {
    private static final int LONGEST_PART_HEADER = 4096;

    private FormEncodings() {}

    /** Decodes in place, and so spoils the array. A value with a stray {@code %} is given as null. */
    static void readUrlEncoded(byte[] text, BiConsumer<String, byte @Nullable []> fields) {
        int from = 0;
        while (from < text.length) {
            int end = find(text, '&', from, text.length);
            int equals = find(text, '=', from, end);
            if (end > from) {
                byte[] name = decode(text, from, equals);
                if (name == null) {
                    fields.accept("%", null);
                } else {
                    fields.accept(new String(name, UTF_8), decode(text, Math.min(equals + 1, end), end));
                }
            }
            from = end + 1;
        }
    }

    static void readMultipart(HttpServletRequest request, UploadSpool.Body body, BiConsumer<String, byte[]> fields) {
        JakartaServletDiskFileUpload upload = new JakartaServletDiskFileUpload();
        // The default is too short for a long Korean file name.
        upload.setMaxPartHeaderSize(LONGEST_PART_HEADER);
        upload.setHeaderCharset(UTF_8);
        try {
            FileItemInputIterator parts = upload.getItemIterator(new JakartaServletRequestContext(request) {
                @Override
                public InputStream getInputStream() throws IOException {
                    return body.stream();
                }
            });
            boolean any = false;
            for (; parts.hasNext(); any = true) {
                FileItemInput part = parts.next();
                fields.accept(part.getFieldName(), part.getInputStream().readAllBytes());
            }
            if (!any) {
                throw HttpError.malformed();
            }
        } catch (IOException | IllegalArgumentException | IllegalStateException | IndexOutOfBoundsException e) {
            // The library runs off the end of its buffer when a nested part is cut short.
            throw HttpError.malformed();
        }
    }

    private static int find(byte[] text, char wanted, int from, int end) {
        int at = from;
        while (at < end && text[at] != wanted) {
            at++;
        }
        return at;
    }

    private static byte @Nullable [] decode(byte[] text, int from, int end) {
        int written = from;
        int at = from;
        while (at < end) {
            byte next = text[at++];
            if (next == '%') {
                int high = at + 1 < end ? Character.digit(text[at++], 16) : -1;
                int low = high < 0 ? -1 : Character.digit(text[at++], 16);
                if (low < 0) {
                    return null;
                }
                text[written++] = (byte) (high * 16 + low);
            } else {
                text[written++] = next == '+' ? (byte) ' ' : next;
            }
        }
        return Arrays.copyOfRange(text, from, written);
    }
}
