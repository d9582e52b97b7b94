package dicelab.web.teaching;

import dicelab.puzzle.Puzzle;
import dicelab.puzzle.Question;
import dicelab.text.Message;
import dicelab.web.site.Page;
import dicelab.web.site.PuzzleLinks;
import dicelab.web.site.Urls;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The frame of every practice view, with the score.
 *
 * @param step the one that is asked about
 * @param aside something to add about how a guess counts
 */
record PracticePage(
        Puzzle puzzle,
        View view,
        Urls.Result result,
        int step,
        int lastStep,
        long right,
        int answered,
        List<Line> recent,
        @Nullable Message aside)
        implements Page {

    /** What stands in the frame. In each, {@code figure} is HTML, and {@code next} is null after the last step. */
    sealed interface View {
        /** That of its template, and the last word of its title's key. */
        String name();
    }

    record QuestionView(Message prompt, String figure, List<Question.Part> parts) implements View {
        @Override
        public String name() {
            return "question";
        }
    }

    record AnswerView(
            String grade,
            List<Guess.Judged> parts,
            Message sentence,
            String figure,
            String summary,
            @Nullable String next)
            implements View {
        @Override
        public String name() {
            return "answer";
        }
    }

    record SummaryView(
            List<Line> lines,
            List<Tally> tallies,
            boolean flawless,
            String restart,
            @Nullable String next) implements View {
        @Override
        public String name() {
            return "summary";
        }
    }

    /** The summary of no guesses. */
    record UnscoredView(String first, @Nullable String next) implements View {
        @Override
        public String name() {
            return "unscored";
        }
    }

    /** One guess on the scorecard, with a link to its explanation. */
    record Line(Message step, String grade, String href, List<Guess.Judged> parts) {}

    /** How often one part of the question was answered rightly. */
    record Tally(Message ask, long right) {}

    @Override
    public String template() {
        return "teaching/practice/page";
    }

    @Override
    public Message title() {
        return Message.of("teaching.practice.title." + view.name(), PuzzleLinks.nameOf(puzzle), step);
    }
}
