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
    private record Count(long number, String reason) {}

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
                .mapToObj(i -> new Choice("" + i, BlockTrace.say("plain", counts.get(i).number), null, 0))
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
        return List.of(
                new Verdict(count.reason.equals("right"), say("count." + count.reason, counting, count.number)),
                new Verdict(
                        fault.equals("right"),
                        say(
                                "face." + fault,
                                choosing,
                                face.name(),
                                face.opposite().name())));
    }

    @Override
    public Message meaning(int part, Choice wrong, int pupils) {
        if (part == 0) {
            Count count = count(wrong.value());
            return Message.of("block.meaning.count." + count.reason, pupils, count.number);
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
        long inner = block.size() - 2L;
        long right = isSingle() ? term().faces().size() : term().dice();
        Stream<Count> likely = isSingle()
                ? Stream.of(new Count(6, "bottom"), new Count(4, "other"), new Count(3, "other"))
                : switch (terms.size()) {
                    case 1 -> Stream.of(new Count(5 * inner * inner, "lowest"), new Count(6 * inner * inner, "bottom"));
                    case 2 -> Stream.of(new Count(8 * inner, "lowest"), new Count(12 * inner, "bottom"));
                    default -> Stream.of(new Count(8, "bottom"));
                };
        Stream<Count> others = Stream.of(
                new Count(right * terms.size(), "squares"),
                new Count(right + 4, "other"),
                new Count(right + 2, "other"),
                new Count(right + 1, "other"));
        Set<Long> seen = new HashSet<>();
        return Stream.of(Stream.of(new Count(right, "right")), likely, others)
                .flatMap(counts -> counts)
                .filter(count -> seen.add(count.number))
                .limit(COUNTS_OFFERED)
                .sorted(Comparator.comparingLong(Count::number))
                .toList();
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
