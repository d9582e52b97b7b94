package dicelab.classroom;

import dicelab.Internal;
import dicelab.puzzle.Question;
import dicelab.puzzle.Question.Choice;
import dicelab.puzzle.Question.Part;
import dicelab.store.StoredClass.Vote;
import dicelab.text.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The votes on a question, counted part by part. A vote that lacks a part still counts in the others.
 *
 * @param answer a right choice for each part
 * @param meanings what each part's commonest wrong choice means, the commoner first
 */
@Internal
public record Tally(List<PartTally> parts, List<String> answer, List<Message> meanings) {

    public record PartTally(Message ask, List<Bar> bars) {}

    /** {@code earlier} is of the vote before, if the question was asked again. */
    public record Bar(
            Choice choice,
            boolean right,
            Share now,
            @Nullable Share earlier) {}

    /** The percentage is of those who answered the part. */
    public record Share(int count, int percent) {}

    public static Tally of(Question question, List<Vote> votes, @Nullable List<Vote> earlier) {
        List<Part> parts = question.parts();
        List<PartTally> tallies = new ArrayList<>();
        List<String> answer = new ArrayList<>();
        List<Map.Entry<Integer, Message>> meanings = new ArrayList<>();
        for (int part = 0; part < parts.size(); part++) {
            List<Bar> bars = bars(question, part, votes, earlier);
            tallies.add(new PartTally(parts.get(part).ask(), bars));
            answer.add(bars.stream()
                    .filter(Bar::right)
                    .findFirst()
                    .orElseThrow()
                    .choice()
                    .value());
            for (Bar bar : commonestWrong(bars)) {
                int count = bar.now().count();
                meanings.add(Map.entry(count, question.meaning(part, bar.choice(), count)));
            }
        }
        meanings.sort(Map.Entry.comparingByKey(Comparator.reverseOrder()));
        return new Tally(
                tallies, answer, meanings.stream().map(Map.Entry::getValue).toList());
    }

    /** Of several that tie, the first: the bars show the rest. */
    private static List<Bar> commonestWrong(List<Bar> bars) {
        return bars.stream()
                .filter(bar -> !bar.right() && bar.now().count() > 0)
                .sorted(Comparator.comparingInt(bar -> -bar.now().count()))
                .limit(1)
                .toList();
    }

    private static List<Bar> bars(Question question, int part, List<Vote> votes, @Nullable List<Vote> earlier) {
        List<Part> parts = question.parts();
        List<String> guess = new ArrayList<>(
                parts.stream().map(each -> each.choices().get(0).value()).toList());
        List<Bar> bars = new ArrayList<>();
        for (Choice choice : parts.get(part).choices()) {
            guess.set(part, choice.value());
            boolean right = question.judge(guess).get(part).right();
            bars.add(new Bar(
                    choice, right, share(votes, part, choice), earlier == null ? null : share(earlier, part, choice)));
        }
        return bars;
    }

    private static Share share(List<Vote> votes, int part, Choice choice) {
        List<String> given = votes.stream()
                .map(vote -> vote.guess().get(part))
                .filter(value -> !value.isEmpty())
                .toList();
        int count = Collections.frequency(given, choice.value());
        return new Share(count, count == 0 ? 0 : Math.max(1, 100 * count / given.size()));
    }
}
