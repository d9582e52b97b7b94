package dicelab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Properties;

/** Takes UTF-8 text, a whole character at a time, to a console that uses another encoding, as Korean Windows does. */
final class ConsoleStream extends FilterOutputStream {
    private static final String TYPOGRAPHY = "»«–—−‘’“”…·×→";
    private static final String PLAIN = "><---''\"\"..x>";

    private final Charset charset;

    private ConsoleStream(OutputStream out, Charset charset) {
        super(out);
        this.charset = charset;
    }

    /**
     * Java 17 names the encoding only of a stream that is a terminal. ASCII is what {@code LC_ALL=C} claims of terminals
     * that show UTF-8.
     *
     * @param name {@code stdout} or {@code stderr}
     */
    static OutputStream of(OutputStream out, String name, Properties system) {
        String encoding = system.getProperty(name + ".encoding", system.getProperty("sun." + name + ".encoding"));
        try {
            Charset charset = encoding == null ? UTF_8 : Charset.forName(encoding);
            return charset.equals(UTF_8) || charset.equals(StandardCharsets.US_ASCII)
                    ? out
                    : new ConsoleStream(out, charset);
        } catch (IllegalArgumentException e) {
            // Such as cp65001, which is UTF-8.
            return out;
        }
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        String text = new String(bytes, offset, length, UTF_8);
        CharsetEncoder encoder = charset.newEncoder();
        for (int i = 0; i < TYPOGRAPHY.length(); i++) {
            if (!encoder.canEncode(TYPOGRAPHY.charAt(i))) {
                text = text.replace(TYPOGRAPHY.charAt(i), PLAIN.charAt(i));
            }
        }
        out.write(text.getBytes(charset));
    }
}
