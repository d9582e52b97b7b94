package dicelab.diagnosis.output;

/** A way to pick the answer out of an output. It reports where each token lies, and makes no object for any. */
enum TokenRule {
    /** Every token, as a judge reads them. */
    ALL {
        @Override
        void pick(String text, int from, int to, Sink sink) {
            for (int start = from; start < to; ) {
                int end = wordEnd(text, start, to);
                sink.take(start, end);
                start = wordStart(text, end, to);
            }
        }
    },
    /** The lines that hold one number and nothing else. */
    LONE_NUMBERS {
        @Override
        void pick(String text, int from, int to, Sink sink) {
            if (isNumber(text, from, to)) {
                sink.take(from, to);
            }
        }
    },
    /** The lines that hold only numbers. */
    NUMBER_LINES {
        @Override
        void pick(String text, int from, int to, Sink sink) {
            if (onlyNumbers(text, from, to)) {
                ALL.pick(text, from, to, sink);
            }
        }
    },
    /** The number that ends a line, as in "top = 3". */
    LINE_ENDS {
        @Override
        void pick(String text, int from, int to, Sink sink) {
            int start = to;
            while (start > from
                    && (isDigit(text.charAt(start - 1)) || joinsDigits(text, from, start - 1, to, ".,eE"))) {
                start--;
            }
            if (start < to) {
                sink.take(withSign(text, from, start), beforePointZero(text, start, to));
            }
        }
    },
    /** Every run of digits, as in "[0, 3, 8]". */
    DIGIT_RUNS {
        @Override
        void pick(String text, int from, int to, Sink sink) {
            int start = from;
            for (int at = from; at <= to; at++) {
                if (at == to || !(isDigit(text.charAt(at)) || joinsDigits(text, from, at, to, "."))) {
                    if (at > start) {
                        sink.take(withSign(text, from, start), beforePointZero(text, start, at));
                    }
                    start = at + 1;
                }
            }
        }
    },
    /** Every token, with 29.0 read as 29. */
    WITHOUT_POINT_ZERO {
        @Override
        void pick(String text, int from, int to, Sink sink) {
            ALL.pick(text, from, to, (start, end) -> sink.take(start, beforePointZero(text, start, end)));
        }
    },
    /** The lines that hold only letters. */
    LETTER_LINES {
        @Override
        void pick(String text, int from, int to, Sink sink) {
            if (onlyLetters(text, from, to)) {
                ALL.pick(text, from, to, sink);
            }
        }
    },
    /** The token that ends a line, as in "Case 1: yes". */
    LAST_TOKENS {
        @Override
        void pick(String text, int from, int to, Sink sink) {
            int start = to;
            while (start > from && !isSpace(text.charAt(start - 1))) {
                start--;
            }
            sink.take(start, to);
        }
    },
    /** Every digit by itself. */
    DIGITS {
        @Override
        void pick(String text, int from, int to, Sink sink) {
            for (int at = from; at < to; at++) {
                if (isDigit(text.charAt(at))) {
                    sink.take(at, at + 1);
                }
            }
        }
    };

    /** Receives the token from one index up to another. */
    @FunctionalInterface
    interface Sink {
        void take(int start, int end);
    }

    /** Picks from one line, which is not blank and has no white space at either end. */
    abstract void pick(String text, int from, int to, Sink sink);

    void forEachToken(String text, Sink sink) {
        lines(text, (from, to) -> pick(text, from, to, sink));
    }

    /** Each line that is not blank, less the white space at its ends. */
    static void lines(String text, Sink sink) {
        int start = -1;
        int end = 0;
        for (int at = 0; at <= text.length(); at++) {
            char c = at < text.length() ? text.charAt(at) : '\n';
            if (!isSpace(c)) {
                start = start < 0 ? at : start;
                end = at + 1;
            } else if (start >= 0 && (c == '\n' || c == '\r')) {
                sink.take(start, end);
                start = -1;
            }
        }
    }

    static boolean onlyNumbers(String text, int from, int to) {
        for (int start = from; start < to; ) {
            int end = wordEnd(text, start, to);
            if (!isNumber(text, start, end)) {
                return false;
            }
            start = wordStart(text, end, to);
        }
        return true;
    }

    /** Whether it holds only numbers, which may have a fraction or an exponent. */
    static boolean onlyDecimals(String text, int from, int to) {
        for (int at = from; at < to; at++) {
            char c = text.charAt(at);
            boolean sign = (c == '-' || c == '+') && at + 1 < to && isDigit(text.charAt(at + 1));
            boolean exponent = (c == 'e' || c == 'E') && at > from && isDigit(text.charAt(at - 1));
            if (!(isDigit(c) || isSpace(c) || sign || exponent || joinsDigits(text, from, at, to, "."))) {
                return false;
            }
        }
        return true;
    }

    static boolean onlyLetters(String text, int from, int to) {
        int at = from;
        while (at < to && (Character.isLetter(text.charAt(at)) || isSpace(text.charAt(at)))) {
            at++;
        }
        return at == to;
    }

    static boolean isNumber(String text, int start, int end) {
        int at = text.charAt(start) == '-' && end - start > 1 ? start + 1 : start;
        while (at < end && isDigit(text.charAt(at))) {
            at++;
        }
        return at == end;
    }

    /** Whether one of these marks stands here between two digits, so that neither side is a number by itself. */
    private static boolean joinsDigits(String text, int from, int at, int to, String marks) {
        return at > from
                && at + 1 < to
                && marks.indexOf(text.charAt(at)) >= 0
                && isDigit(text.charAt(at - 1))
                && isDigit(text.charAt(at + 1));
    }

    /** Where a token ends, less a fraction that is all zeros. */
    private static int beforePointZero(String text, int start, int end) {
        int at = end;
        while (at > start && text.charAt(at - 1) == '0') {
            at--;
        }
        return at < end && at - 1 > start && text.charAt(at - 1) == '.' ? at - 1 : end;
    }

    /** A hyphen before digits is their sign in "x = -3", but not in "top-3" or "--3". */
    private static int withSign(String text, int from, int digits) {
        boolean signed = digits > from
                && text.charAt(digits - 1) == '-'
                && (digits - 1 == from || " \t=:,[(".indexOf(text.charAt(digits - 2)) >= 0);
        return signed ? digits - 1 : digits;
    }

    private static int wordStart(String text, int from, int to) {
        int at = from;
        while (at < to && isSpace(text.charAt(at))) {
            at++;
        }
        return at;
    }

    private static int wordEnd(String text, int from, int to) {
        int at = from;
        while (at < to && !isSpace(text.charAt(at))) {
            at++;
        }
        return at;
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    /** Also the blanks that a copy from a web page or an editor brings: no-break, zero-width, a byte order mark. */
    private static boolean isSpace(char c) {
        if (c > ' ' && c < 0x7F) {
            return false;
        }
        return Character.isWhitespace(c) || Character.isSpaceChar(c) || c == 0x85 || c == 0x200B || c == 0xFEFF;
    }
}
