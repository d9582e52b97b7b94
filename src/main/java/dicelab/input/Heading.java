package dicelab.input;

/** What a line of words, or a label, says about the numbers after it. A later kind outranks an earlier one. */
@SuppressWarnings("ImmutableEnumChecker") // The arrays are private and never written.
enum Heading {
    NONE(""),
    /** Names one die or row, and so may have a number of its own: "die 1". */
    RECORD("주사위 번 째", "die", "dice", "row"),
    /** Names a whole part of an input, or announces more of one. */
    PART("지도 보드 명령 이동 방향 추가 그리고", "map", "board", "command", "commands", "cmd", "moves", "directions", "then"),
    COUNT("개수 갯수", "count"),
    EXAMPLE("예제 예시 반례 테스트 케이스 문제", "example", "sample", "test", "testcase", "case", "tc", "ex", "problem"),
    INPUT("입력 인풋", "input", "inputs", "stdin"),
    OUTPUT("출력 답 결과 아웃풋 기댓값 기대값", "output", "outputs", "stdout", "out", "answer", "ans", "expected", "result");

    /** Longer lines are prose, whatever words they hold. */
    private static final int LONGEST = 120;

    private static final Heading[] RANKED = {OUTPUT, INPUT, EXAMPLE, COUNT, PART, RECORD};

    /** These are found inside a word too, since Korean glues particles on. */
    private final String[] korean;

    private final String[] english;

    Heading(String korean, String... english) {
        this.korean = korean.split(" ", -1);
        this.english = english;
    }

    /** Whether an input is expected under it. */
    boolean announcesInput() {
        return this == INPUT || this == EXAMPLE;
    }

    static Heading of(byte[] text, int from, int to) {
        Heading found = NONE;
        int at = to - from > LONGEST ? to : from;
        while (at < to) {
            int latinEnd = Bytes.endOfLatin(text, at);
            Heading heading = latinEnd > at + 1 || text[at] < 0 ? at(text, at, latinEnd) : NONE;
            found = heading.compareTo(found) > 0 ? heading : found;
            at = Math.max(latinEnd, at + Bytes.widthAt(text, at));
        }
        return found;
    }

    private static Heading at(byte[] text, int at, int latinEnd) {
        int first = Bytes.charAt(text, at);
        for (Heading heading : RANKED) {
            if (latinEnd > at
                    ? Bytes.isOneOf(text, at, latinEnd, heading.english)
                    : heading.inKorean(text, at, first)) {
                return heading;
            }
        }
        return NONE;
    }

    private boolean inKorean(byte[] text, int at, int first) {
        for (String word : korean) {
            int same = word.charAt(0) == first ? 1 : 0;
            while (same > 0 && same < word.length() && Bytes.charAt(text, at + 3 * same) == word.charAt(same)) {
                same++;
            }
            if (same == word.length()) {
                return true;
            }
        }
        return false;
    }
}
