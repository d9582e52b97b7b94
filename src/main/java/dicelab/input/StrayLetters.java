package dicelab.input;

import java.util.Optional;

/**
 * Finds letters that were typed for a number, as the S of "1 3 6 2 4 S". Beside a whole row they would be a note, so they
 * are looked for only where a number has turned out to be missing.
 */
final class StrayLetters {
    private static final int MOST_LETTERS = 3;

    private StrayLetters() {}

    /** A short word that follows a row's numbers and ends the line, or is followed by single letters. */
    static Optional<Place> after(Place numbers) {
        Tokenizer tokens = numbers.tokensAfter();
        Token token = tokens.next();
        token = token == Token.CELL ? tokens.next() : token;
        Place first = new Place(tokens.text, numbers.line(), tokens.from, tokens.to);
        if (!isStray(token, tokens, MOST_LETTERS)) {
            return Optional.empty();
        }
        do {
            token = tokens.next();
        } while (token == Token.CELL || isStray(token, tokens, 1));
        return token == Token.BREAK ? Optional.of(first) : Optional.empty();
    }

    /** The same, or else one letter alone on the next line. */
    static Optional<Place> afterOrBelow(Place numbers) {
        Tokenizer tokens = numbers.tokensAfter();
        return tokens.next() == Token.BREAK ? alone(tokens) : after(numbers);
    }

    /** One letter alone on the line above a row. */
    static Optional<Place> above(Row row) {
        int at = row.from - 1;
        if (at < 1 || row.text[at] != '\n') {
            return Optional.empty();
        }
        while (at > 0 && row.text[at - 1] != '\n') {
            at--;
        }
        Tokenizer tokens = new Tokenizer(row.text);
        tokens.moveTo(at, row.line - 1);
        return alone(tokens);
    }

    static Refusal refusal(Place letters) {
        return letters.refusal("input.refusal.letter");
    }

    private static Optional<Place> alone(Tokenizer tokens) {
        boolean stray = isStray(tokens.next(), tokens, 1);
        Place letter = new Place(tokens.text, tokens.line, tokens.from, tokens.to);
        return stray && tokens.next() == Token.BREAK ? Optional.of(letter) : Optional.empty();
    }

    /** A Korean syllable, or a word such as "die", means something. */
    private static boolean isStray(Token token, Tokenizer tokens, int mostLetters) {
        int letters = 0;
        for (int at = tokens.from; at < tokens.to; at += Bytes.widthAt(tokens.text, at)) {
            if (++letters > mostLetters || Tokenizer.isSyllable(Bytes.charAt(tokens.text, at))) {
                return false;
            }
        }
        return token == Token.WORD && Heading.of(tokens.text, tokens.from, tokens.to) == Heading.NONE;
    }
}
