package dicelab.text;

/** A Korean particle with one form after a final consonant and another after a vowel: 3을, but 2를. */
enum Particle {
    OBJECT("을", "를"),
    SUBJECT("이", "가"),
    TOPIC("은", "는"),
    AND("과", "와"),
    TOWARD("으로", "로");

    /** Digits and letters as they are read aloud, reduced to how they end. */
    private static final String ENDS_IN_RIEUL = "178LR";

    private static final String ENDS_IN_OTHER_CONSONANT = "036MN";
    private static final int FINALS_IN_HANGUL = 28;
    private static final int RIEUL = 8;

    private final String afterConsonant;
    private final String afterVowel;

    Particle(String afterConsonant, String afterVowel) {
        this.afterConsonant = afterConsonant;
        this.afterVowel = afterVowel;
    }

    String marker() {
        return "[" + afterConsonant + "/" + afterVowel + "]";
    }

    /** The form that follows the last letter or digit of the text, whatever quotes or brackets close it. */
    String after(CharSequence text) {
        for (int i = text.length() - 1; i >= 0; i--) {
            if (Character.isLetterOrDigit(text.charAt(i))) {
                // A word such as None ends in the sound before its silent e.
                boolean silent = i > 0 && text.charAt(i) == 'e' && "lmn".indexOf(text.charAt(i - 1)) >= 0;
                return after(Character.toUpperCase(text.charAt(silent ? i - 1 : i)));
            }
        }
        return afterVowel;
    }

    private String after(char last) {
        int ending = last >= '가' && last <= '힣' ? (last - '가') % FINALS_IN_HANGUL : 0;
        if (ending == RIEUL || ENDS_IN_RIEUL.indexOf(last) >= 0) {
            return this == TOWARD ? afterVowel : afterConsonant;
        }
        return ending != 0 || ENDS_IN_OTHER_CONSONANT.indexOf(last) >= 0 ? afterConsonant : afterVowel;
    }
}
