package dicelab.web;

import dicelab.puzzle.Question;
import dicelab.puzzle.Solution.Start;
import dicelab.text.Message;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Predicting a result's steps: a question, its answer, and a summary. At {@code step=K}, step K + 1 is asked. */
record Practice(Site site) {
    private static final int RECENT_GUESSES = 10;

    /** One guess on the scorecard, with a link to its explanation. */
    record Line(Message step, String grade, String href, List<Guess.Judged> parts) {}

    /** How often one part of the question was answered rightly. */
    record Tally(Message ask, long right) {}

    Reply ask(Visit visit) {
        Position at = Position.of(visit, site.links());
        if (at.step() == at.lastStep()) {
            return sumUp(visit);
        }
        Question question = Guess.question(at);
        Scorecard card = Scorecard.of(visit, at);
        Map<String, Object> model = new HashMap<>();
        model.put("prompt", question.prompt());
        model.put("figure", question.figure(visit.language()).html());
        model.put("parts", question.parts());
        model.put("action", visit.base() + address(visit, at, "", at.step(), ""));
        model.put("summary", visit.base() + address(visit, at, "/summary", at.step(), ""));
        card.first(at).ifPresent(first -> model.put("aside", Message.of("practice.page.answered")));
        return page(visit, at, card, "question", model);
    }

    /** Writes a guess down, and only then sends the browser to its answer, which may be reloaded at will. */
    Reply take(Visit visit) {
        Position at = Position.of(visit, site.links());
        Guess guess = Guess.read(at, visit.form());
        return Scorecard.of(visit, at).with(guess).keep(visit, at, visit.redirect(explanation(visit, guess)));
    }

    Reply explain(Visit visit) {
        Position at = Position.of(visit, site.links());
        Guess guess = Guess.read(at, visit.query());
        Scorecard card = Scorecard.of(visit, at);
        int step = at.step() + 1;
        Map<String, Object> model = new HashMap<>();
        model.put("grade", guess.grade());
        model.put("parts", guess.parts());
        model.put("sentence", at.trace().sentence(step));
        model.put(
                "figure",
                Guess.question(at).explanation(guess.values(), visit.language()).html());
        model.put("summary", visit.base() + address(visit, at, "/summary", step, ""));
        if (step < at.lastStep()) {
            model.put("next", visit.base() + address(visit, at, "", step, ""));
        }
        List<String> counted = card.first(at).map(Guess::values).orElse(List.of());
        if (!counted.equals(guess.values())) {
            model.put("aside", Message.of(counted.isEmpty() ? "practice.page.uncounted" : "practice.page.answered"));
        }
        return page(visit, at, card, "answer", model);
    }

    Reply sumUp(Visit visit) {
        Position at = Position.of(visit, site.links());
        Scorecard card = Scorecard.of(visit, at);
        Map<String, Object> model = new HashMap<>();
        if (at.step() < at.lastStep()) {
            model.put("next", visit.base() + address(visit, at, "", at.step(), ""));
        }
        if (card.guesses().isEmpty()) {
            model.put("first", visit.base() + address(visit, at, "", 0, ""));
            return page(visit, at, card, "unscored", model);
        }
        Position began = card.guesses().get(0).at();
        model.put("restart", visit.base() + address(visit, began, "/restart", began.step(), ""));
        model.put("lines", lines(visit, card.guesses()));
        model.put("tallies", tallies(card.guesses()));
        model.put("flawless", card.right() == card.guesses().size());
        if (card.isFull()) {
            model.put("aside", Message.of("practice.page.latest", Scorecard.MOST));
        }
        return page(visit, at, card, "summary", model);
    }

    Reply restart(Visit visit) {
        Position at = Position.of(visit, site.links());
        return Scorecard.EMPTY.keep(visit, at, visit.redirect(address(visit, at, "", at.step(), "")));
    }

    private Reply page(Visit visit, Position at, Scorecard card, String view, Map<String, Object> model) {
        List<Guess> guesses = card.guesses();
        Message name = Message.of(at.puzzle() + ".page.name");
        model.put("view", view);
        model.put("puzzle", at.puzzle());
        model.put("name", name);
        model.put("result", visit.base() + at.path() + at.query(at.step()) + visit.languageField());
        model.put("step", at.step() + 1);
        model.put("lastStep", at.lastStep());
        model.put("right", card.right());
        model.put("answered", guesses.size());
        model.put(
                "recent", lines(visit, guesses.subList(Math.max(0, guesses.size() - RECENT_GUESSES), guesses.size())));
        Message title = Message.of("practice.page.title." + view, name, at.step() + 1);
        // Were the page kept, Back would show an old score.
        return site.templates().page(visit, "practice/page", title, model).withHeader("Cache-Control", "no-store");
    }

    private static List<Line> lines(Visit visit, List<Guess> guesses) {
        return guesses.stream()
                .map(guess -> new Line(
                        stepOf(guess.at()), guess.grade(), visit.base() + explanation(visit, guess), guess.parts()))
                .toList();
    }

    private static Message stepOf(Position at) {
        Start start = at.start();
        return start == null
                ? Message.of("practice.page.step", at.step() + 1)
                : Message.of("practice.page.step-from", at.step() + 1, start.name());
    }

    private static List<Tally> tallies(List<Guess> guesses) {
        List<Guess.Judged> parts = guesses.get(0).parts();
        return IntStream.range(0, parts.size())
                .mapToObj(part -> new Tally(
                        parts.get(part).part().ask(),
                        guesses.stream()
                                .filter(guess ->
                                        guess.parts().get(part).verdict().right())
                                .count()))
                .toList();
    }

    private static String explanation(Visit visit, Guess guess) {
        return address(visit, guess.at(), "/answer", guess.at().step(), guess.fields());
    }

    /** A practice page. Its fragment makes a phone open it at the picture, past the site's header. */
    private static String address(Visit visit, Position at, String page, int step, String fields) {
        return at.path() + "/practice" + page + at.query(step) + fields + visit.languageField() + "#quiz";
    }
}
