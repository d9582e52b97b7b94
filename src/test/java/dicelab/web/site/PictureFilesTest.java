package dicelab.web.site;

import static org.assertj.core.api.Assertions.assertThat;

import dicelab.drawing.Figure;
import dicelab.drawing.Picture;
import dicelab.drawing.raster.Typeface;
import dicelab.text.Language;
import dicelab.web.site.PictureFiles.Format;
import dicelab.web.site.PictureFiles.Frame;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The words of a file, on servers with other fonts than this one's. */
class PictureFilesTest {

    @ParameterizedTest
    @CsvSource({
        "true, PNG, KO, written in KO",
        "false, SVG, KO, written in KO",
        "false, PNG, EN, written in EN",
        "false, PNG, KO, 'written in EN This server has no Korean font, so this picture is in English. The SVG file is in Korean.'",
        "false, GIF, KO, 'written in EN This server has no Korean font, so this picture is in English. The SVG file is in Korean.'"
    })
    void withoutHangulAPictureIsInEnglishAndSaysSo(boolean hangul, Format format, Language wanted, String words) {
        try (Workloads workloads = new Workloads()) {
            PictureFiles files = new PictureFiles(workloads, () -> new Typeface("Any", any -> hangul));

            List<Picture> pictures = files.pictures(
                    format, wanted, language -> List.of(new Frame(Figure.of(), "written in " + language.name(), "")));

            assertThat(pictures.get(0).elements().select("text").text()).isEqualTo(words);
        }
    }
}
