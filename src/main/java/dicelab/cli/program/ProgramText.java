package dicelab.cli.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Text from a source file or a program's pipe, which on Korean Windows is as often CP949 as UTF-8. */
final class ProgramText {
    private static final Charset CP949 = Charset.forName("x-windows-949");

    private ProgramText() {}

    /** Lines are taken one by one where they differ, as when a UTF-8 program ends with the system's CP949 trace. */
    static String decode(byte[] bytes) {
        return strictly(bytes, UTF_8)
                .orElseGet(() -> Stream.of(new String(bytes, StandardCharsets.ISO_8859_1).split("\n", -1))
                        .map(line -> decodeLine(line.getBytes(StandardCharsets.ISO_8859_1)))
                        .collect(Collectors.joining("\n")));
    }

    /** A few CP949 syllables are also valid UTF-8, but never of three bytes a character, as Hangul is. */
    private static String decodeLine(byte[] line) {
        return strictly(line, UTF_8)
                .filter(text -> text.chars().anyMatch(c -> c >= 0x800))
                .or(() -> strictly(line, CP949))
                .orElseGet(() -> new String(line, UTF_8));
    }

    private static Optional<String> strictly(byte[] bytes, Charset charset) {
        try {
            return Optional.of(
                    charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString());
        } catch (CharacterCodingException e) {
            return Optional.empty();
        }
    }
}
