package dicelab.input;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CoderResult;
import java.nio.charset.CodingErrorAction;
import org.jspecify.annotations.Nullable;

/** From bytes to text. */
public final class Decoder {
    /** The largest paste, file or request body. */
    public static final int MAX_BYTES = 16 * 1024 * 1024;

    private static final int CHUNK = 8192;
    private static final int TITLE_BYTES = 256;
    private static final byte NO_BREAK_SPACE = (byte) 0xA0;

    private Decoder() {}

    /** The text as its author saw it, whatever its encoding. Refuses a file that is not text, as what it is. */
    public static String text(byte[] bytes) throws Refusal {
        byte[] text = utf8(bytes);
        int from = Bytes.startsWith(text, 0, "\u00EF\u00BB\u00BF") ? 3 : 0;
        return new String(text, from, text.length - from, UTF_8);
    }

    /** The same in UTF-8. That is the array itself if it needs no change, so it may hold damaged sequences. */
    static byte[] utf8(byte[] bytes) throws Refusal {
        FileKind.refuseKnown(bytes);
        Charset wide = wideCharset(bytes);
        if (wide != null) {
            byte[] text = transcode(bytes, wide);
            FileKind.refuseBinary(text);
            return text;
        }
        FileKind.refuseBinary(bytes);
        Charset narrow = narrowCharset(bytes);
        return narrow.equals(UTF_8) ? bytes : transcode(bytes, narrow);
    }

    /** Without a byte order mark, UTF-16 shows in the halves of each digit, space and line end. */
    private static @Nullable Charset wideCharset(byte[] bytes) {
        if (Bytes.startsWith(bytes, 0, "\u00FF\u00FE\0\0") || Bytes.startsWith(bytes, 0, "\0\0\u00FE\u00FF")) {
            return Charset.forName("UTF-32");
        }
        if (Bytes.startsWith(bytes, 0, "\u00FE\u00FF")) {
            return UTF_16BE;
        }
        if (Bytes.startsWith(bytes, 0, "\u00FF\u00FE")) {
            return UTF_16LE;
        }
        int sample = Math.min(bytes.length, CHUNK);
        int little = 0;
        int big = 0;
        for (int i = 0; i + 1 < sample; i += 2) {
            little += isCommon(bytes[i + 1], bytes[i]) ? 1 : 0;
            big += isCommon(bytes[i], bytes[i + 1]) ? 1 : 0;
        }
        if (Math.max(little, big) <= sample / 16 + 1) {
            return null;
        }
        return little > big ? UTF_16LE : UTF_16BE;
    }

    /** ASCII or a full-width digit. Not 0, which is a full-width space with its halves swapped. */
    private static boolean isCommon(byte high, byte low) {
        return high == 0 ? low >= '\t' && low != '0' : high == (byte) 0xFF && low >= 0x10 && low <= 0x19;
    }

    /** Digits and separators are the same in all of these, so a wrong choice can garble only words. */
    private static Charset narrowCharset(byte[] bytes) throws Refusal {
        if (isAscii(bytes) || fits(bytes, UTF_8)) {
            return UTF_8;
        }
        Charset korean = Charset.forName("x-windows-949");
        int foreign = countForeign(bytes);
        if (foreign > 0 && fits(bytes, korean)) {
            return korean;
        }
        if (isDamagedUtf8(bytes)) {
            return UTF_8;
        }
        // Western text is mostly ASCII. The margin is for a title in some other encoding.
        if (foreign > TITLE_BYTES + bytes.length / 4) {
            throw FileKind.refusal("binary");
        }
        return Charset.forName("windows-1252");
    }

    private static boolean isAscii(byte[] bytes) {
        int all = 0;
        for (byte each : bytes) {
            all |= each;
        }
        return all >= 0;
    }

    /** The bytes outside ASCII, but for Western no-break spaces: two of those would pass for a Korean syllable. */
    private static int countForeign(byte[] bytes) {
        int foreign = 0;
        for (byte each : bytes) {
            foreign += each < 0 && each != NO_BREAK_SPACE ? 1 : 0;
        }
        return foreign;
    }

    private static boolean isDamagedUtf8(byte[] bytes) {
        int balance = 0;
        for (int at = 0; at < bytes.length; at += Bytes.widthAt(bytes, at)) {
            if (bytes[at] < 0) {
                balance += Bytes.widthAt(bytes, at) > 1 ? 1 : -1;
            }
        }
        return balance >= 0;
    }

    private static boolean fits(byte[] bytes, Charset charset) {
        CharsetDecoder decoder = charset.newDecoder();
        ByteBuffer in = ByteBuffer.wrap(bytes);
        CharBuffer chunk = CharBuffer.allocate(CHUNK);
        CoderResult result;
        do {
            result = decoder.decode(in, chunk.clear(), true);
        } while (result.isOverflow());
        return !result.isError();
    }

    /** Measures first, so that the result is the only large array made. */
    private static byte[] transcode(byte[] bytes, Charset charset) {
        byte[] text = new byte[transcode(bytes, charset, null)];
        transcode(bytes, charset, text);
        return text;
    }

    private static int transcode(byte[] bytes, Charset charset, byte @Nullable [] into) {
        CharsetDecoder decoder = charset.newDecoder()
                .onMalformedInput(CodingErrorAction.REPLACE)
                .onUnmappableCharacter(CodingErrorAction.REPLACE);
        CharsetEncoder encoder = UTF_8.newEncoder().onMalformedInput(CodingErrorAction.REPLACE);
        ByteBuffer in = ByteBuffer.wrap(bytes);
        CharBuffer chunk = CharBuffer.allocate(CHUNK);
        ByteBuffer out = ByteBuffer.allocate(3 * CHUNK);
        int length = 0;
        boolean more = true;
        while (more) {
            more = decoder.decode(in, chunk.clear(), true).isOverflow();
            encoder.reset().encode(chunk.flip(), out.clear(), true);
            if (into != null) {
                System.arraycopy(out.array(), 0, into, length, out.position());
            }
            length += out.position();
        }
        return length;
    }
}
