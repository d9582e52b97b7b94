package dicelab.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Random;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DecoderTest {

    @ParameterizedTest
    @ValueSource(
            strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-16", "x-UTF-16LE-BOM", "X-UTF-32LE-BOM", "x-windows-949"})
    void textOfAnyLengthComesBackFromEachEncoding(String charset) throws Refusal {
        for (String text : new String[] {"33\n", "똠방각하 １\r\n0 1 2\n".repeat(3000)}) {
            assertThat(Decoder.text(text.getBytes(Charset.forName(charset)))).isEqualTo(text);
        }
    }

    @Test
    void westernSpacesAreNotTakenForKorean() throws Refusal {
        assertThat(Decoder.text("1\u00a0\u00a02".getBytes(ISO_8859_1))).isEqualTo("1\u00a0\u00a02");
        assertThat(Decoder.text("Entrée 1\u00a02".getBytes(ISO_8859_1))).isEqualTo("Entrée 1\u00a02");
    }

    @Test
    void textThatWasCutInsideACharacterKeepsTheRest() throws Refusal {
        byte[] whole = "\ufeff1\u00a02 예제 출력".getBytes(UTF_8);

        assertThat(Decoder.text(Arrays.copyOf(whole, whole.length - 1))).isEqualTo("1\u00a02 예제 출\ufffd");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "import java.util.*;\npublic class Main { public static void main(String[] args) {} }",
                "#!/usr/bin/env python3\nprint(max(map(int, input().split())))",
                "// my solution\n#include <cstdio>\nint dx[] = {0, 0, 0, 1, -1};\nint dice[6] = {0, 0, 0, 0, 0, 0};",
                "n = int(input())\nopposite = [5, 3, 4, 1, 2, 0]",
                "import sys\n'''\n1\n1 2 3 4 5 6\n'''"
            })
    void sourceCodeIsTextButNoInput(String source) throws Refusal {
        assertThat(Decoder.text(source.getBytes(UTF_8))).isEqualTo(source);
        assertThat(Pasting.refusal(source, null).problem().key()).isEqualTo("input.file.source");
    }

    @Test
    void aColouredStackTraceIsText() throws Refusal {
        String trace = "\33[31mTraceback\33[0m\n\tat Main.main(Main.java:3)\n".repeat(50);

        assertThat(Decoder.text(trace.getBytes(UTF_8))).isEqualTo(trace);
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "jpeg", "gif", "bmp", "tiff"})
    void aPictureIsRefusedAsOne(String format) throws IOException {
        ByteArrayOutputStream picture = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(8, 8, BufferedImage.TYPE_INT_RGB), format, picture);

        assertRefusedAs("picture", picture.toByteArray());
    }

    @ParameterizedTest
    @CsvSource({"xl/workbook.xml, workbook", "word/document.xml, document", "1.in, archive"})
    void aZipIsRefusedAsWhatItHolds(String entry, String kind) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            zip.putNextEntry(new ZipEntry(entry));
        }

        assertRefusedAs(kind, bytes.toByteArray());
    }

    @Test
    void otherFilesAreRefusedAsWhatTheyAre() throws IOException {
        ByteArrayOutputStream gzip = new ByteArrayOutputStream();
        new GZIPOutputStream(gzip).close();
        byte[] noise = new byte[1000];
        new Random(1).nextBytes(noise);

        assertRefusedAs("archive", gzip.toByteArray());
        assertRefusedAs("pdf", "%PDF-1.7\n1\n1 2 3 4 5 6\n".getBytes(UTF_8));
        assertRefusedAs(
                "program", getClass().getResourceAsStream("DecoderTest.class").readAllBytes());
        assertRefusedAs("binary", noise);
        assertRefusedAs("binary", new byte[100]);
        assertThat(Pasting.refusal("<svg viewBox=\"0 0 1 1\"/>", null).problem().key())
                .isEqualTo("input.file.picture");
    }

    private static void assertRefusedAs(String kind, byte[] bytes) {
        assertThat(Pasting.refusal(bytes, null).problem().key()).isEqualTo("input.file." + kind);
        assertThatThrownBy(() -> Decoder.text(bytes)).hasMessage("input.file." + kind);
    }
}
