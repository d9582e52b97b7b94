package dicelab.web.teaching;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a {@link Scorecard} keeps of the guesses that it has no room for: how many there were, and how many were right. */
record DroppedGuesses(int answered, int right, List<Integer> rightByPart) {
    static final DroppedGuesses NONE = new DroppedGuesses(0, 0, List.of());

    private static final Pattern ENTRY = Pattern.compile("[0-9]{1,7}(\\.[0-9]{1,7}){2,9}");

    /** Reads what {@link #entry} wrote. Anything else counts as none. */
    static DroppedGuesses read(String entry) {
        if (!ENTRY.matcher(entry).matches()) {
            return NONE;
        }
        List<Integer> counts =
                Stream.of(entry.split("\\.")).map(Integer::valueOf).toList();
        return counts.stream().allMatch(count -> count <= counts.get(0))
                ? new DroppedGuesses(counts.get(0), counts.get(1), counts.subList(2, counts.size()))
                : NONE;
    }

    DroppedGuesses with(Guess guess) {
        List<Integer> byPart = IntStream.range(0, guess.parts().size())
                .mapToObj(
                        part -> right(part) + (guess.parts().get(part).verdict().right() ? 1 : 0))
                .toList();
        return new DroppedGuesses(answered + 1, right + (guess.isRight() ? 1 : 0), byPart);
    }

    int right(int part) {
        return part < rightByPart.size() ? rightByPart.get(part) : 0;
    }

    String entry() {
        return rightByPart.stream()
                .map(String::valueOf)
                .collect(Collectors.joining(".", answered + "." + right + ".", ""));
    }
}
