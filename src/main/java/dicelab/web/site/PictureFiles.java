package dicelab.web.site;

import dicelab.Internal;
import dicelab.drawing.Figure;
import dicelab.drawing.Picture;
import dicelab.drawing.raster.Gif;
import dicelab.drawing.raster.Png;
import dicelab.drawing.raster.Typeface;
import dicelab.text.Language;
import dicelab.text.Message;
import dicelab.web.http.HttpError;
import dicelab.web.http.Reply;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Answers with a figure as a file, in a language that the file can be written in. */
@Internal
public final class PictureFiles {
    private static final Logger LOG = LoggerFactory.getLogger(PictureFiles.class);
    private static final Duration LONGEST_ANIMATION = Duration.ofSeconds(45);

    private final Workloads workloads;
    private final Supplier<Typeface> fonts;
    private @Nullable Typeface typeface;

    public enum Format {
        SVG,
        PNG,
        GIF;

        public String extension() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** A figure with its sentence, which may be empty, and a line that says where it is from. */
    public record Frame(Figure figure, String sentence, String source) {}

    /** The fonts are asked for once, at the first PNG or GIF, since finding them would slow the server's start. */
    PictureFiles(Workloads workloads, Supplier<Typeface> fonts) {
        this.workloads = workloads;
        this.fonts = fonts;
    }

    /**
     * Draws the frames, once it is their turn.
     *
     * @param name the file's, without its extension
     * @param frames one, or for a GIF any number
     */
    public Reply reply(Format format, String name, Language wanted, Function<Language, List<Frame>> frames) {
        if (format == Format.GIF) {
            workloads.animation();
        } else if (format == Format.PNG) {
            workloads.picture();
        }
        return draw(format, pictures(format, wanted, frames))
                .withHeader("Content-Language", language(format, wanted).code())
                .named(name + "." + format.extension());
    }

    List<Picture> pictures(Format format, Language wanted, Function<Language, List<Frame>> frames) {
        Language language = language(format, wanted);
        String notice =
                language == wanted ? "" : Message.of("drawing.file.no-hangul").in(language);
        return frames.apply(language).stream()
                .map(frame -> new Picture(frame.figure(), frame.sentence(), frame.source(), notice))
                .toList();
    }

    /** An SVG file is drawn with its reader's fonts. */
    private Language language(Format format, Language wanted) {
        return format == Format.SVG ? wanted : typeface().languageFor(wanted);
    }

    private Reply draw(Format format, List<Picture> pictures) {
        try {
            return switch (format) {
                case SVG -> Reply.of(Reply.SVG, pictures.get(0).svg());
                case PNG -> Reply.of("image/png", Png.of(pictures.get(0), typeface()));
                case GIF ->
                    Reply.of(
                            "image/gif",
                            Gif.of(pictures, typeface(), LONGEST_ANIMATION).orElseThrow(HttpError::busy));
            };
        } catch (LinkageError e) {
            LOG.warn("This Java cannot draw PNG or GIF files. It needs the module java.desktop: {}", e.toString());
            throw HttpError.noGraphics();
        }
    }

    private synchronized Typeface typeface() {
        if (typeface == null) {
            typeface = fonts.get();
            if (typeface.languageFor(Language.KO) != Language.KO) {
                LOG.warn("No Hangul font was found, so PNG and GIF files are in English. Install fonts-noto-cjk.");
            }
        }
        return typeface;
    }
}
