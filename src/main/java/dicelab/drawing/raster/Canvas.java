package dicelab.drawing.raster;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.LoaderContext;
import com.github.weisj.jsvg.parser.SVGLoader;
import com.github.weisj.jsvg.renderer.NullPlatformSupport;
import com.github.weisj.jsvg.view.ViewBox;
import dicelab.drawing.Picture;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.jsoup.nodes.Element;

/** An image that pictures are drawn on, one after another. */
final class Canvas {
    private static final double LARGEST_SCALE = 2;
    private static final int SEMIBOLD = 600;

    /** JSVG keeps its fonts in a static map that is not safe for two threads. Fair, so that a PNG gets in between frames. */
    private static final Lock RENDERER = new ReentrantLock(true);

    private final Typeface typeface;
    private final double scale;
    private final BufferedImage image;

    /** Large enough for any of these pictures, and as sharp as this many pixels allow. */
    Canvas(List<Picture> pictures, int mostPixels, Typeface typeface) {
        this.typeface = typeface;
        double width = pictures.stream().mapToInt(Picture::width).max().orElseThrow();
        double height = pictures.stream().mapToInt(Picture::height).max().orElseThrow();
        double fits = Math.min(LARGEST_SCALE, Math.sqrt(mostPixels / (width * height)));
        // Lines are crispest at a round scale.
        scale = fits < 1 ? fits : Math.floor(2 * fits) / 2;
        image = new BufferedImage((int) (width * scale), (int) (height * scale), BufferedImage.TYPE_INT_RGB);
    }

    /** The same image each time, which now shows this picture. */
    BufferedImage draw(Picture picture) {
        byte[] svg = lettered(picture.elements()).outerHtml().getBytes(UTF_8);
        Graphics2D graphics = image.createGraphics();
        RENDERER.lock();
        try {
            SVGDocument document = Objects.requireNonNull(
                    new SVGLoader().load(new ByteArrayInputStream(svg), null, LoaderContext.createDefault()));
            graphics.setColor(new Color(Picture.colours().get(0)));
            graphics.fillRect(0, 0, image.getWidth(), image.getHeight());
            graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
            graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
            graphics.scale(scale, scale);
            document.renderWithPlatform(
                    NullPlatformSupport.INSTANCE, graphics, new ViewBox(picture.width(), picture.height()));
        } finally {
            RENDERER.unlock();
            graphics.dispose();
        }
        return image;
    }

    static boolean isBold(Element text) {
        return Integer.parseInt(text.attr("font-weight")) >= SEMIBOLD;
    }

    private Element lettered(Element svg) {
        svg.attr("font-family", "'" + typeface.family() + "'");
        for (Element text : svg.select("text")) {
            if (typeface.writes().test(text.text())) {
                // Java knows two weights, and would take semibold for the lighter.
                text.attr("font-weight", isBold(text) ? "800" : "400");
            } else {
                StrokeLetters.replace(text);
            }
        }
        return svg;
    }
}
