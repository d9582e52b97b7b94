package dicelab.drawing.raster;

import dicelab.Internal;
import dicelab.drawing.Picture;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOInvalidTreeException;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Pictures in turn, for ever. It holds one frame at a time. */
@Internal
public final class Gif {
    public static final int MOST_PIXELS = 700_000;

    /** Long enough to read the sentence. The last frame stays twice as long, to mark the end. */
    private static final int CENTISECONDS_A_FRAME = 200;

    private static final byte[] LOOP_FOR_EVER = {1, 0, 0};

    private Gif() {}

    /** Empty if the time ran out. */
    public static Optional<byte[]> of(List<Picture> pictures, Typeface typeface, Duration limit) {
        long started = System.nanoTime();
        Canvas canvas = new Canvas(pictures, MOST_PIXELS, typeface);
        Palette palette = new Palette();
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
        ImageWriteParam settings = writer.getDefaultWriteParam();
        settings.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(file)) {
            writer.setOutput(out);
            writer.prepareWriteSequence(null);
            for (int i = 0; i < pictures.size(); i++) {
                if (System.nanoTime() - started >= limit.toNanos()) {
                    return Optional.empty();
                }
                BufferedImage frame = palette.reduce(canvas.draw(pictures.get(i)));
                IIOMetadata timing = writer.getDefaultImageMetadata(new ImageTypeSpecifier(frame), settings);
                time(timing, i == 0, i == pictures.size() - 1);
                writer.writeToSequence(new IIOImage(frame, null, timing), settings);
                out.flush();
            }
            writer.endWriteSequence();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            writer.dispose();
        }
        return Optional.of(file.toByteArray());
    }

    private static void time(IIOMetadata frame, boolean first, boolean last) throws IIOInvalidTreeException {
        String format = frame.getNativeMetadataFormatName();
        IIOMetadataNode root = new IIOMetadataNode(format);
        IIOMetadataNode control = child(root, "GraphicControlExtension");
        control.setAttribute("disposalMethod", "none");
        control.setAttribute("userInputFlag", "FALSE");
        control.setAttribute("transparentColorFlag", "FALSE");
        control.setAttribute("transparentColorIndex", "0");
        control.setAttribute("delayTime", Integer.toString(CENTISECONDS_A_FRAME * (last ? 2 : 1)));
        if (first) {
            IIOMetadataNode loop = child(child(root, "ApplicationExtensions"), "ApplicationExtension");
            loop.setAttribute("applicationID", "NETSCAPE");
            loop.setAttribute("authenticationCode", "2.0");
            loop.setUserObject(LOOP_FOR_EVER);
        }
        frame.mergeTree(format, root);
    }

    private static IIOMetadataNode child(IIOMetadataNode parent, String name) {
        IIOMetadataNode child = new IIOMetadataNode(name);
        parent.appendChild(child);
        return child;
    }
}
