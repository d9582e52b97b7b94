package dicelab.drawing.raster;

import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Programs;
import dicelab.UnderTest;
import dicelab.drawing.Figure;
import dicelab.drawing.Panel;
import dicelab.drawing.Picture;
import dicelab.text.Language;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RasterTest {
    private static final Typeface LATIN =
            new Typeface("Latin", words -> words.chars().allMatch(c -> c < 0x250));
    private static final Typeface HANGUL = new Typeface("Hangul", words -> true);
    private static final Typeface SYMBOLS = new Typeface("Symbols", words -> false);

    @Test
    void aFontWithHangulIsPreferredAndKoreanNeedsOne() {
        assertThat(Typeface.best(() -> List.of(SYMBOLS, LATIN, HANGUL))).isEqualTo(HANGUL);
        assertThat(Typeface.best(() -> List.of(SYMBOLS, LATIN))).isEqualTo(LATIN);
        assertThat(Typeface.best(() -> List.of(SYMBOLS))).isEqualTo(Typeface.NONE);
        assertThat(HANGUL.languageFor(Language.KO)).isEqualTo(Language.KO);
        assertThat(LATIN.languageFor(Language.KO)).isEqualTo(Language.EN);
    }

    @Test
    void aBrokenFontSystemCountsAsNoFonts() {
        assertThat(Typeface.best(() -> {
                    throw new UnsatisfiedLinkError("libfreetype.so.6");
                }))
                .isEqualTo(Typeface.NONE);
        assertThat(Typeface.best(() -> {
                    throw new InternalError("Fontconfig head is null");
                }))
                .isEqualTo(Typeface.NONE);
    }

    @Test
    void withoutFontsLettersAreStillDrawnAndNotAsBoxes() throws IOException {
        BufferedImage blank = lettered("");

        assertThat(unlike(blank, lettered("6"))).isPositive();
        assertThat(unlike(lettered("6"), lettered("9"))).isPositive();
    }

    @ParameterizedTest
    @MethodSource("dicelab.UnderTest#ids")
    void rsvgDrawsTheSvgAsWeDrawThePng(String puzzle, @TempDir Path folder) throws Exception {
        Path rsvg = Programs.require("rsvg-convert");
        Picture picture = step(puzzle);
        Path svg = Files.writeString(folder.resolve("step.svg"), picture.svg());

        Process process = new ProcessBuilder(rsvg.toString(), "--zoom=2", svg.toString()).start();
        BufferedImage theirs = read(process.getInputStream().readAllBytes());

        assertThat(process.waitFor()).isZero();
        // They differ in the shapes of letters alone.
        assertThat(unlike(theirs, read(Png.of(picture, Typeface.installed())))).isLessThan(0.05);
    }

    @Test
    void aGifKeepsTheStyleSheetsColoursExactly() throws IOException {
        byte[] gif = Gif.of(List.of(step("stacking")), Typeface.NONE, Duration.ofMinutes(1))
                .orElseThrow();

        // The paper, the ink and the first tint.
        assertThat(IntStream.of(pixels(read(gif))).map(rgb -> rgb & 0xffffff).distinct())
                .contains(0xffffff, 0x1e2430, 0xfbe289);
    }

    @Test
    void aGifKeepsShadedWhiteGrey() {
        BufferedImage shades = new BufferedImage(2, 1, BufferedImage.TYPE_INT_RGB);
        shades.setRGB(0, 0, 2, 1, new int[] {0xf2f2f2, 0xdbdbdb}, 0, 2);

        assertThat(pixels(new Palette().reduce(shades))).containsExactly(0xffeeeeee, 0xffdddddd);
    }

    @Test
    void drawingIsBoundedInTimeAndSize() throws IOException {
        Picture huge = new Picture(Figure.of(new Panel(9_000, 9_000, "huge")), "", "", "");

        assertThat(pixels(read(Png.of(huge, Typeface.NONE))).length).isBetween(1_000_000, Png.MOST_PIXELS);
        assertThat(Gif.of(List.of(huge), Typeface.NONE, Duration.ZERO)).isEmpty();
    }

    private static Picture step(String puzzle) {
        Figure figure =
                UnderTest.example(UnderTest.puzzle(puzzle)).solve().trace().figure(2, Language.EN);
        return new Picture(figure, "", "", "");
    }

    private static BufferedImage lettered(String words) throws IOException {
        Panel panel = new Panel(40, 40, "a letter");
        panel.caption(words);
        return read(Png.of(new Picture(Figure.of(panel), "", "", ""), Typeface.NONE));
    }

    /** The share of pixels whose colours are plainly different. */
    private static double unlike(BufferedImage one, BufferedImage other) {
        int[] a = pixels(one);
        int[] b = pixels(other);
        assertThat(a).hasSameSizeAs(b);
        return IntStream.range(0, a.length)
                        .filter(i -> Math.abs((a[i] & 0xff) - (b[i] & 0xff)) > 16)
                        .count()
                / (double) a.length;
    }

    private static int[] pixels(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }

    private static BufferedImage read(byte[] file) throws IOException {
        return ImageIO.read(new ByteArrayInputStream(file));
    }
}
