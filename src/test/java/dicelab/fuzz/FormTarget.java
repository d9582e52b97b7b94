package dicelab.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dicelab.input.Decoder;
import dicelab.web.http.Fields;
import dicelab.web.http.HttpError;
import dicelab.web.http.UploadSpool;
import jakarta.servlet.ReadListener;
import jakarta.servlet.ServletInputStream;
import jakarta.servlet.http.HttpServletRequest;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.lang.reflect.Proxy;

/** A form: its content type on the first line, and then its body. */
final class FormTarget {

    private FormTarget() {}

    static boolean accepts(byte[] bytes) throws IOException {
        String[] typeAndBody = (new String(bytes, ISO_8859_1)).split("\n", 2);
        byte[] sent = typeAndBody.length == 2 ? typeAndBody[1].getBytes(ISO_8859_1) : new byte[0];
        HttpServletRequest request = request(typeAndBody[0], sent);
        try (UploadSpool.Body body = new UploadSpool(Decoder.MAX_BYTES).receive(request)) {
            Fields fields = Fields.ofBody(request, body);
            fields.number("step");
            fields.with("lang", "ko");
            return true;
        } catch (HttpError refusal) {
            return false;
        }
    }

    private static HttpServletRequest request(String type, byte[] body) {
        ByteArrayInputStream bytes = new ByteArrayInputStream(body);
        ServletInputStream in = new ServletInputStream() {
            public int read() {
                return bytes.read();
            }

            public boolean isFinished() {
                return false;
            }

            public boolean isReady() {
                return true;
            }

            public void setReadListener(ReadListener listener) {}
        };
        return (HttpServletRequest) Proxy.newProxyInstance(
                FormTarget.class.getClassLoader(),
                new Class<?>[] {HttpServletRequest.class},
                (proxy, method, arguments) -> switch (method.getName()) {
                    case "getContentType" -> type;
                    case "getHeader" -> "Content-Type".equals(arguments[0]) ? type : null;
                    case "getContentLengthLong" -> (long) body.length;
                    case "getContentLength" -> body.length;
                    case "getInputStream" -> in;
                    default -> null;
                });
    }
}
