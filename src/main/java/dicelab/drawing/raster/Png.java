package dicelab.drawing.raster;

import dicelab.Internal;
import dicelab.drawing.Picture;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** A picture at up to twice its size, so that it stays sharp on a slide. */
@Internal
public final class Png {
    public static final int MOST_PIXELS = 2_500_000;

    private Png() {}

    public static byte[] of(Picture picture, Typeface typeface) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        // Left to itself, ImageIO would go through a temporary file.
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(file)) {
            ImageIO.write(new Canvas(List.of(picture), MOST_PIXELS, typeface).draw(picture), "png", out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return file.toByteArray();
    }
}
