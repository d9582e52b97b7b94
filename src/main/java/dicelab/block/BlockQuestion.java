package dicelab.block;

import dicelab.drawing.Figure;
import dicelab.puzzle.Question;
import dicelab.text.Language;
import dicelab.text.Message;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Asks how many dice show so many faces, and which face they add. Of a single die it asks how many faces are seen, and
 * which is hidden.
 *
 * @param terms up to the one that is asked about
 */
record BlockQuestion(BlockInput block, List<Term> terms) implements Question {
    private static final int COUNTS_OFFERED = 4;

    /** A count on offer, and the key of the way in which one comes to it. */
    private record Count(long number, String formula, String reason) {
        static Count of(long number, String reason) {
            return new Count(number, Long.toString(number), reason);
        }
    }

    @Override
    public Message prompt() {
        return say(isSingle() ? "prompt.single" : "prompt", terms.size());
    }

    @Override
    public Message cue() {
        return say(isSingle() ? "cue.single" : "cue", terms.size());
    }

    @Override
    public Figure figure(Language language) {
        BlockFigure before = new BlockFigure(block, terms.subList(0, terms.size() - 1), language);
        return Figure.of(before.die(null), before.standing());
    }

    @Override
    public List<Part> parts() {
        List<Count> counts = counts();
        List<Choice> numbers = IntStream.range(0, counts.size())
                .mapToObj(i -> new Choice("" + i, label(counts.get(i)), null, 0))
                .toList();
        List<Choice> faces = Face.ALL.stream()
                .map(face -> new Choice(
                        face.name().toLowerCase(Locale.ROOT),
                        BlockTrace.say("plain", face.name()),
                        BlockTrace.say("plain", block.value(face)),
                        0))
                .toList();
        String single = isSingle() ? ".single" : "";
        return List.of(
                new Part("count", say("ask.count" + single), numbers),
                new Part("letter", say("ask.face" + single), faces));
    }

    @Override
    public List<Verdict> judge(List<String> guess) {
        Count count = count(guess.get(0));
        long n = block.size();
        Message counting = isSingle() ? say("count.single") : say("count." + terms.size(), n - 2, n - 1, term().dice());
        Face face = face(guess.get(1));
        String fault = fault(face);
        Message choosing = say(
                isSingle() ? "face.single" : terms.size() == 1 ? "face.first" : "face.next",
                FaceTiles.named(block, fault.equals("right") ? face : rightFace()));
        Message why = fault.equals("right") && face != rightFace()
                ? say("face.tied", choosing, rightFace().name())
                : say("face." + fault, choosing, face.name(), face.opposite().name());
        return List.of(
                new Verdict(count.reason.equals("right"), say("count." + count.reason, counting, label(count))),
                new Verdict(fault.equals("right"), why));
    }

    @Override
    public Message meaning(int part, Choice wrong, int pupils) {
        if (part == 0) {
            Count count = count(wrong.value());
            return Message.of("block.meaning.count." + count.reason, pupils, label(count));
        }
        Face face = face(wrong.value());
        return Message.of(
                "block.meaning.face." + fault(face),
                pupils,
                face.name(),
                face.opposite().name());
    }

    @Override
    public Figure explanation(List<String> guess, Language language) {
        Face face = face(guess.get(1));
        BlockFigure after = new BlockFigure(block, terms, language);
        return Figure.of(after.die(fault(face).equals("right") ? null : face), after.standing());
    }

    /** The right count and the likeliest wrong ones, all different, in ascending order. */
    private List<Count> counts() {
        long n = block.size();
        long inner = n - 2;
        Stream<Count> likely = switch (isSingle() ? 0 : terms.size()) {
            case 1 ->
                Stream.of(
                        new Count(term().dice(), "(N−2)(5N−6)", "right"),
                        new Count(5 * inner * inner, "5(N−2)²", "lowest"),
                        new Count(6 * inner * inner, "6(N−2)²", "bottom"),
                        new Count(5 * inner * (n - 1), "5(N−2)(N−1)", "top"));
            case 2 ->
                Stream.of(
                        new Count(term().dice(), "8N−12", "right"),
                        new Count(8 * inner, "8(N−2)", "lowest"),
                        new Count(12 * inner, "12(N−2)", "bottom"),
                        new Count(4 * (n - 1), "4(N−1)", "upright"));
            case 3 -> Stream.of(Count.of(term().dice(), "right"), Count.of(8, "bottom"), Count.of(12, "squares"));
            default -> Stream.of(Count.of(term().faces().size(), "right"), Count.of(6, "bottom"));
        };
        // In a small block several of those are the same number.
        Stream<Count> others = IntStream.of(3, 4, 8, 6).mapToObj(number -> Count.of(number, "other"));
        Set<Long> seen = new HashSet<>();
        return Stream.concat(likely, others)
                .filter(count -> seen.add(count.number))
                .limit(COUNTS_OFFERED)
                .sorted(Comparator.comparingLong(Count::number))
                .toList();
    }

    /** Where the picture leaves rows out, its dice cannot be counted, so the choice is among formulas. */
    private Message label(Count count) {
        return BlockTrace.say("plain", block.size() > BlockSides.MOST_ROWS ? count.formula : count.number);
    }

    /** Any face that does as well as the solver's is right. */
    private String fault(Face face) {
        List<Face> before = term().faces().subList(0, terms.size() - 1);
        if (before.contains(face)) {
            return "shown";
        }
        if (before.contains(face.opposite())) {
            return "opposite";
        }
        if (block.value(face) == block.value(rightFace())) {
            return "right";
        }
        return isSingle() ? "smaller" : "larger";
    }

    private Face rightFace() {
        return isSingle() ? block.ascending().get(term().faces().size()) : term().newest();
    }

    private Count count(String value) {
        return counts().get(Integer.parseInt(value));
    }

    private static Face face(String value) {
        return Face.valueOf(value.toUpperCase(Locale.ROOT));
    }

    private boolean isSingle() {
        return block.size() == 1;
    }

    private Term term() {
        return terms.get(terms.size() - 1);
    }

    private static Message say(String key, Object... arguments) {
        return Message.of("block.practice." + key, arguments);
    }
}
