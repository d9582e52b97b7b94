package dicelab.web.result;

import com.google.zxing.WriterException;
import com.google.zxing.qrcode.decoder.ErrorCorrectionLevel;
import com.google.zxing.qrcode.encoder.ByteMatrix;
import com.google.zxing.qrcode.encoder.Encoder;
import dicelab.Internal;
import dicelab.web.http.HttpError;
import org.unbescape.xml.XmlEscape;

/** A link as a QR code. It is black on white in any theme, since some phones cannot read the reverse. */
@Internal
public final class QrCode {
    /** The blank border that the standard asks for, in modules. */
    private static final int QUIET = 4;

    private static final int PIXELS_A_MODULE = 10;

    private QrCode() {}

    public static String svg(String link, String name) {
        ByteMatrix modules = encode(link);
        StringBuilder dark = new StringBuilder();
        for (int y = 0; y < modules.getHeight(); y++) {
            for (int x = 0; x < modules.getWidth(); x++) {
                if (modules.get(x, y) == 1) {
                    dark.append("M" + (x + QUIET) + " " + (y + QUIET) + "h1v1h-1z");
                }
            }
        }
        int size = modules.getWidth() + 2 * QUIET;
        return """
                <svg xmlns="http://www.w3.org/2000/svg" width="%2$s" height="%2$s" viewBox="0 0 %1$s %1$s" \
                role="img" aria-label="%3$s" shape-rendering="crispEdges">\
                <rect width="%1$s" height="%1$s" fill="#fff"/><path fill="#000" d="%4$s"/></svg>
                """.formatted(size, size * PIXELS_A_MODULE, XmlEscape.escapeXml10Attribute(name), dark);
    }

    private static ByteMatrix encode(String link) {
        try {
            return Encoder.encode(link, ErrorCorrectionLevel.M).getMatrix();
        } catch (WriterException tooLong) {
            // Only an absurd Host header makes a link that long.
            throw HttpError.malformed();
        }
    }
}
