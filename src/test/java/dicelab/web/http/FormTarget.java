package dicelab.web.http;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.lang.reflect.Proxy;

/** For the fuzzer: a form, with its content type on the first line and then its body. */
public final class FormTarget {
    private static final UploadSpool SPOOL = new UploadSpool(1 << 20);

    private FormTarget() {}

    public static boolean accepts(byte[] bytes) throws IOException {
        String[] typeAndBody = new String(bytes, ISO_8859_1).split("\n", 2);
        byte[] sent = typeAndBody.length == 2 ? typeAndBody[1].getBytes(ISO_8859_1) : new byte[0];
        UploadSpool.Body body = SPOOL.open(sent.length);
        try {
            body.append(sent, sent.length);
            Fields fields = Fields.ofBody(request(typeAndBody[0], sent.length), body);
            fields.number("step");
            fields.bytes("input");
            fields.with("lang", "ko");
            return true;
        } catch (HttpError refusal) {
            return false;
        } finally {
            body.close();
        }
    }

    private static HttpServletRequest request(String type, int length) {
        return (HttpServletRequest) Proxy.newProxyInstance(
                FormTarget.class.getClassLoader(),
                new Class<?>[] {HttpServletRequest.class},
                (proxy, method, arguments) -> switch (method.getName()) {
                    case "getContentType" -> type;
                    case "getHeader" -> "Content-Type".equals(arguments[0]) ? type : null;
                    case "getContentLengthLong" -> (long) length;
                    case "getContentLength" -> length;
                    default -> null;
                });
    }
}
