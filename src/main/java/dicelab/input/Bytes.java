package dicelab.input;

/** Looks at UTF-8 in place: a paste can be too large to copy into a string. */
final class Bytes {
    /** What a byte that belongs to no character reads as. */
    static final int DAMAGED = 0xFFFD;

    private Bytes() {}

    /** The character that starts here, or a line end if the text has ended. */
    static int charAt(byte[] text, int at) {
        if (at >= text.length) {
            return '\n';
        }
        if (text[at] >= 0) {
            return text[at];
        }
        int width = widthAt(text, at);
        int character = text[at] & (0xFF >> (width + 1));
        for (int i = 1; i < width; i++) {
            character = character << 6 | (text[at + i] & 0x3F);
        }
        return character < 0x80 || character > Character.MAX_CODE_POINT || width == 1 ? DAMAGED : character;
    }

    /** How many bytes that character has. */
    static int widthAt(byte[] text, int at) {
        int width = at < text.length ? Integer.numberOfLeadingZeros(~text[at] << 24) : 1;
        if (width < 2 || width > 4 || at + width > text.length) {
            return 1;
        }
        for (int i = 1; i < width; i++) {
            if (!isInsideCharacter(text[at + i])) {
                return 1;
            }
        }
        return width;
    }

    static boolean isInsideCharacter(byte part) {
        return (part & 0xC0) == 0x80;
    }

    /** Whether these bytes, written one to a char, stand here. */
    static boolean startsWith(byte[] text, int at, String bytes) {
        if (at + bytes.length() > text.length) {
            return false;
        }
        for (int i = 0; i < bytes.length(); i++) {
            if (text[at + i] != (byte) bytes.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    /** Where a run of Latin letters that starts here ends. */
    static int endOfLatin(byte[] text, int at) {
        int end = at;
        while (end < text.length && (text[end] | 0x20) >= 'a' && (text[end] | 0x20) <= 'z') {
            end++;
        }
        return end;
    }

    /** Where a run of these ASCII characters that starts here ends. */
    static int endOfAny(byte[] text, int at, String characters) {
        int end = at;
        while (end < text.length && characters.indexOf(text[end]) >= 0) {
            end++;
        }
        return end;
    }

    /** Whether this stretch is one of these lower-case Latin words, in either case. */
    static boolean isOneOf(byte[] text, int from, int to, String[] words) {
        for (String word : words) {
            int same = 0;
            while (word.length() == to - from
                    && same < word.length()
                    && (text[from + same] | 0x20) == word.charAt(same)) {
                same++;
            }
            if (same == word.length()) {
                return true;
            }
        }
        return false;
    }
}
