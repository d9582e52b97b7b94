package dicelab.web.classroom;

import dicelab.classroom.Classroom;
import dicelab.classroom.Tally;
import dicelab.puzzle.Question;
import dicelab.store.ClassReader;
import dicelab.store.StoredClass.Asked;
import dicelab.store.StoredClass.Vote;
import dicelab.text.Language;
import dicelab.text.Message;
import dicelab.web.result.Scene;
import dicelab.web.sets.ItemViews;
import dicelab.web.site.ResultStep;
import dicelab.web.site.ViewOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What fills the projector and the phones. In each, {@code figure} is HTML. */
sealed interface Stage {

    /** That of its fragment, in the templates of both. */
    String name();

    record Lobby(String name) implements Stage {}

    record Step(String name, Scene scene, int step, int lastStep, boolean numbered) implements Stage {}

    /** A lesson's section, or a mistake. */
    record Slide(String name, String path, ItemViews.ItemView item) implements Stage {}

    /** It holds nothing that depends on the answer, or on anyone's vote. */
    record Asking(String name, Message prompt, String figure, List<Question.Part> parts, boolean again)
            implements Stage {}

    /**
     * The answer, with the class's votes.
     *
     * @param right how many have every part right, as {@code earlierRight} had in the vote before
     */
    record Revealed(
            String name,
            Message prompt,
            String figure,
            Message sentence,
            Tally tally,
            long right,
            @Nullable Long earlierRight)
            implements Stage {}

    /** The answer, with the verdicts on one pupil's vote. There are none for a pupil who did not vote. */
    record Judged(String name, String grade, String figure, Message sentence, List<Answer> answers) implements Stage {}

    record Answer(Question.Part part, Question.Choice choice, Question.Verdict verdict) {}

    static Stage lobby() {
        return new Lobby("lobby");
    }

    /** As in Present, the totals are held back from a class that is still predicting. */
    static Stage step(ResultStep at, Language language) {
        List<String> show = at.choices().get(ViewOption.SHOW);
        Scene scene = Scene.asProjected(at, language);
        boolean numbered = !at.solution().numbersFaces() || show.contains("numbers");
        return new Step("step", scene, at.step(), at.lastStep(), numbered);
    }

    static Stage asking(Classroom room, int number, ResultStep at, Language language) {
        Question question = at.question();
        boolean again = room.read(rows -> isRepeat(rows, number));
        return new Asking("asking", question.prompt(), question.figure(language).html(), question.parts(), again);
    }

    static Stage revealed(Classroom room, int number, ResultStep at, Language language) {
        Question question = at.question();
        List<Vote> votes = room.read(rows -> rows.votes(number));
        List<Vote> earlier = room.read(rows -> Optional.of(number - 1)
                        .filter(before -> isRepeat(rows, number))
                        .map(rows::votes))
                .orElse(null);
        Tally tally = Tally.of(question, votes, earlier);
        return new Revealed(
                "revealed",
                question.prompt(),
                question.explanation(tally.answer(), language).html(),
                at.trace().sentence(at.step() + 1),
                tally,
                right(votes),
                earlier == null ? null : right(earlier));
    }

    static Stage judged(Optional<Vote> vote, ResultStep at, Language language) {
        Question question = at.question();
        List<String> guess = new ArrayList<>(Tally.of(question, List.of(), null).answer());
        List<String> given = vote.map(Vote::guess).orElse(List.of());
        int[] answered = IntStream.range(0, given.size())
                .filter(part -> !given.get(part).isEmpty())
                .toArray();
        IntStream.of(answered).forEach(part -> guess.set(part, given.get(part)));
        List<Question.Verdict> verdicts = question.judge(guess);
        List<Answer> answers = new ArrayList<>();
        for (int index : answered) {
            Question.Part part = question.parts().get(index);
            part.choices().stream()
                    .filter(choice -> choice.value().equals(given.get(index)))
                    .forEach(choice -> answers.add(new Answer(part, choice, verdicts.get(index))));
        }
        return new Judged(
                "judged",
                vote.map(Vote::grade).orElse("none"),
                question.explanation(guess, language).html(),
                at.trace().sentence(at.step() + 1),
                answers);
    }

    private static long right(List<Vote> votes) {
        return votes.stream().filter(Vote::isRight).count();
    }

    private static boolean isRepeat(ClassReader rows, int number) {
        List<Asked> asked = rows.questions();
        return number > 1 && number <= asked.size() && asked.get(number - 1).repeats(asked.get(number - 2));
    }
}
