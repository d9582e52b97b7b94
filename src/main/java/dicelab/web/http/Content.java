package dicelab.web.http;

import java.io.IOException;
import java.io.InputStream;

/** The bytes of a reply. Any number of readers may take them at once, each at its own pace. */
sealed interface Content permits BufferedContent, FileContent {

    /** Whether it is worth sending compressed. Only then may the other methods be asked for {@code gzip}. */
    boolean hasGzip();

    long length(boolean gzip);

    InputStream open(boolean gzip) throws IOException;

    /** Changes whenever the bytes do, so that no browser's copy outlives an upgrade. */
    String version();

    /** The memory that it takes. */
    long size();
}
