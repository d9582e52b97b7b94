package dicelab.web.teaching;

import dicelab.Internal;
import dicelab.puzzle.Feature;
import dicelab.puzzle.Question;
import dicelab.puzzle.Solution.Start;
import dicelab.text.Message;
import dicelab.web.http.Reply;
import dicelab.web.site.PageRequest;
import dicelab.web.site.ResultStep;
import dicelab.web.site.Site;
import dicelab.web.teaching.PracticePage.AnswerView;
import dicelab.web.teaching.PracticePage.Line;
import dicelab.web.teaching.PracticePage.QuestionView;
import dicelab.web.teaching.PracticePage.SummaryView;
import dicelab.web.teaching.PracticePage.Tally;
import dicelab.web.teaching.PracticePage.UnscoredView;
import dicelab.web.teaching.PracticePage.View;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Predicting a result's steps: a question, its answer, and a summary. At {@code step=K}, step K + 1 is asked. */
@Internal
public record PracticeForm(Site site) {

    public Reply ask(PageRequest request) {
        ResultStep at = at(request);
        if (at.isLast()) {
            return sumUp(request);
        }
        Question question = at.question();
        Scorecard card = Scorecard.of(request, at);
        View view = new QuestionView(
                question.prompt(), question.figure(request.language()).html(), question.parts());
        return page(request, at, card, view, card.first(at).isPresent() ? say("answered") : null);
    }

    /** Writes a guess down, and only then sends the browser to its answer, which may be reloaded at will. */
    public Reply take(PageRequest request) {
        ResultStep at = at(request);
        Guess guess = Guess.read(at, request.form());
        return Scorecard.of(request, at).with(guess).keep(request, at, request.redirect(explanation(request, guess)));
    }

    public Reply explain(PageRequest request) {
        ResultStep at = at(request);
        Guess guess = Guess.read(at, request.query());
        Scorecard card = Scorecard.of(request, at);
        ResultStep after = at.at(at.step() + 1);
        View view = new AnswerView(
                guess.grade(),
                guess.parts(),
                at.trace().sentence(after.step()),
                at.question().explanation(guess.values(), request.language()).html(),
                after.urls(request).quiz().summary(),
                question(request, after));
        List<String> counted = card.first(at).map(Guess::values).orElse(List.of());
        Message aside = counted.equals(guess.values()) ? null : say(counted.isEmpty() ? "uncounted" : "answered");
        return page(request, at, card, view, aside);
    }

    public Reply sumUp(PageRequest request) {
        ResultStep at = at(request);
        Scorecard card = Scorecard.of(request, at);
        List<Guess> guesses = card.guesses();
        if (guesses.isEmpty()) {
            return page(
                    request,
                    at,
                    card,
                    new UnscoredView(at.urls(request).at(0).quiz().question(), question(request, at)),
                    null);
        }
        View view = new SummaryView(
                lines(request, guesses),
                tallies(card),
                card.right() == card.answered(),
                at.urls(request).at(0).quiz().restart(),
                question(request, at));
        return page(request, at, card, view, card.answered() > guesses.size() ? say("latest", Scorecard.MOST) : null);
    }

    public Reply restart(PageRequest request) {
        ResultStep at = at(request);
        return Scorecard.EMPTY.keep(
                request, at, request.redirect(at.urls(request).quiz().question()));
    }

    private ResultStep at(PageRequest request) {
        return ResultStep.of(request, site, Feature.PRACTICE);
    }

    private Reply page(PageRequest request, ResultStep at, Scorecard card, View view, @Nullable Message aside) {
        List<Guess> guesses = card.guesses();
        List<Line> recent =
                lines(request, guesses.subList(Math.max(0, guesses.size() - Scorecard.RECENT), guesses.size()));
        PracticePage page = new PracticePage(
                at.puzzle(),
                view,
                at.urls(request),
                at.step() + 1,
                at.lastStep(),
                card.right(),
                card.answered(),
                recent,
                aside);
        // Were the page kept, Back would show an old score.
        return site.render(request, page).withHeader("Cache-Control", "no-store");
    }

    private static List<Line> lines(PageRequest request, List<Guess> guesses) {
        return guesses.stream()
                .map(guess -> new Line(stepOf(guess.at()), guess.grade(), explanation(request, guess), guess.parts()))
                .toList();
    }

    private static Message stepOf(ResultStep at) {
        Start start = at.start();
        return start == null ? say("step", at.step() + 1) : say("step-from", at.step() + 1, start.name());
    }

    private static List<Tally> tallies(Scorecard card) {
        List<Guess.Judged> parts = card.guesses().get(0).parts();
        return IntStream.range(0, parts.size())
                .mapToObj(part -> new Tally(parts.get(part).part().ask(), card.right(part)))
                .toList();
    }

    private static @Nullable String question(PageRequest request, ResultStep at) {
        return at.isLast() ? null : at.urls(request).quiz().question();
    }

    private static String explanation(PageRequest request, Guess guess) {
        return guess.at().urls(request).quiz().answer(guess.fields());
    }

    private static Message say(String key, Object... arguments) {
        return Message.of("teaching.practice." + key, arguments);
    }
}
