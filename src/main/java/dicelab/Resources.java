package dicelab;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/** The files on the class path. */
@Internal
public final class Resources {

    private Resources() {}

    /** The UTF-8 text at a path that begins with a slash, if there is such a file. */
    public static Optional<String> text(String path) {
        // Asking the class would first open every module of the JDK to look there.
        try (InputStream in = Resources.class.getModule().getResourceAsStream(path)) {
            return in == null ? Optional.empty() : Optional.of(new String(in.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
