package dicelab.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

/** Knows the files that people send by mistake, and refuses each as what it is. */
final class FileKind {
    private static final int SAMPLE = 8192;
    private static final int SEARCHED = 64 * 1024;
    private static final String ZIP = "PK\3\4";
    private static final String OLD_OFFICE = "\u00D0\u00CF\21\u00E0";

    /** A kind, then the ways in which its files start. */
    private static final String[][] SIGNATURES = {
        {"picture", "\u0089PNG", "\u00FF\u00D8\u00FF", "GIF87a", "GIF89a", "II*\0", "MM\0*"},
        {"pdf", "%PDF-"},
        {"document", "{\\rtf", OLD_OFFICE, "HWP Document File"},
        {"archive", ZIP, "PK\5\6", "\37\u008B", "7z\u00BC\u00AF", "Rar!\32", "\u00FD7zXZ", "BZh91AY", "(\u00B5/\u00FD"},
        {"program", "\177ELF", "\u00CA\u00FE\u00BA\u00BE", "\u00CF\u00FA\u00ED\u00FE", "MZ\u0090"}
    };

    private static final String[] FIRST_LINES_OF_SOURCE = {
        "#include", "#!/", "import ", "package ", "using namespace", "using System", "public class ", "def ", "int main"
    };
    private static final String[] SIGNS_OF_SOURCE = {
        "#include",
        "import java",
        "import sys",
        "input()",
        "sys.stdin",
        "System.in",
        "System.out",
        "scanf(",
        "cin >>",
        "main(",
        "readLine(",
        "readFileSync",
        "console.log(",
        "in range(",
        "print(",
        "printf("
    };

    private FileKind() {}

    static void refuseKnown(byte[] bytes) throws Refusal {
        for (String[] kind : SIGNATURES) {
            for (int i = 1; i < kind.length; i++) {
                if (Bytes.startsWith(bytes, 0, kind[i])) {
                    throw refusal(kind[i].equals(ZIP) || kind[i].equals(OLD_OFFICE) ? inside(bytes, kind[0]) : kind[0]);
                }
            }
        }
        if (Bytes.startsWith(bytes, 8, "WEBPVP8")
                || (Bytes.startsWith(bytes, 0, "\0\0\0") && Bytes.startsWith(bytes, 4, "ftyp"))
                || (Bytes.startsWith(bytes, 0, "BM") && Bytes.startsWith(bytes, 6, "\0\0\0\0"))) {
            throw refusal("picture");
        }
        if (Bytes.startsWith(bytes, 257, "ustar")) {
            throw refusal("archive");
        }
    }

    /** Text may hold a stray control character, and a terminal's colours, but not many others. */
    static void refuseBinary(byte[] bytes) throws Refusal {
        int sample = Math.min(bytes.length, SAMPLE);
        int controls = 0;
        for (int i = 0; i < sample; i++) {
            controls += bytes[i] >= 0 && bytes[i] < ' ' && "\b\t\n\13\f\r\33".indexOf(bytes[i]) < 0 ? 1 : 0;
        }
        if (controls > 2 + sample / 50) {
            throw refusal("binary");
        }
    }

    /** Refuses text whose first line, which starts here, is that of a program or a drawing. */
    static void refuseByFirstLine(byte[] text, int from) throws Refusal {
        for (String start : FIRST_LINES_OF_SOURCE) {
            if (Bytes.startsWith(text, from, start)) {
                throw refusal("source");
            }
        }
        if (Bytes.startsWith(text, from, "<svg")
                || (Bytes.startsWith(text, from, "<?xml") && head(text).contains("<svg"))) {
            throw refusal("picture");
        }
    }

    /** Only for text in which no input was found: a blog post has an input and a solution. */
    static boolean isSource(byte[] text) {
        return holdsAny(head(text), SIGNS_OF_SOURCE);
    }

    /** Office files are containers, which list their parts near one end. */
    private static String inside(byte[] bytes, String otherwise) {
        int tail = Math.max(0, bytes.length - SEARCHED);
        String ends = head(bytes) + new String(bytes, tail, bytes.length - tail, ISO_8859_1);
        if (holdsAny(ends, "xl/work", "opendocument.spreadsheet", "W\0o\0r\0k\0b\0o\0o\0k")) {
            return "workbook";
        }
        return holdsAny(ends, "word/document", "ppt/slides", "opendocument.", "hwp+zip") ? "document" : otherwise;
    }

    private static String head(byte[] bytes) {
        return new String(bytes, 0, Math.min(bytes.length, SEARCHED), ISO_8859_1);
    }

    private static boolean holdsAny(String text, String... parts) {
        for (String part : parts) {
            if (text.contains(part)) {
                return true;
            }
        }
        return false;
    }

    static Refusal refusal(String kind) {
        return Refusal.of("input.file." + kind);
    }
}
