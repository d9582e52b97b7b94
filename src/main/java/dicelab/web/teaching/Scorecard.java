package dicelab.web.teaching;

import dicelab.puzzle.Solution.Start;
import dicelab.web.http.Fields;
import dicelab.web.http.HttpError;
import dicelab.web.http.Reply;
import dicelab.web.site.PageRequest;
import dicelab.web.site.ResultStep;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * One person's first guess at each step of one link, oldest first, kept in a cookie. A score in the address would go
 * back with the Back button, and let a step be answered again once its answer is known. The cookie holds guesses and no
 * verdicts, so the score is worked out afresh.
 *
 * @param dropped the counts of the guesses that there was no more room for
 */
record Scorecard(List<Guess> guesses, DroppedGuesses dropped) {
    /** With this many the cookie stays within a browser's 4 KB. Then the oldest right guess makes way, so that misses last. */
    static final int MOST = 80;

    /** The latest guesses, which a page shows in a row, and which therefore never make way. */
    static final int RECENT = 10;

    static final Scorecard EMPTY = new Scorecard(List.of(), DroppedGuesses.NONE);

    private static final String COOKIE = "guesses";
    private static final Duration LIFE = Duration.ofHours(12);

    /** The card that a request brings for this step's link. What we did not write in it is passed over. */
    static Scorecard of(PageRequest request, ResultStep link) {
        String[] entries = request.cookie(COOKIE).orElse("").split("\\|", -1);
        Scorecard card = new Scorecard(List.of(), DroppedGuesses.read(entries[entries.length - 1]));
        for (String entry : entries) {
            card = read(entry, link).map(card::with).orElse(card);
        }
        return card;
    }

    /** This card with a guess added, unless its step has been answered before. */
    Scorecard with(Guess guess) {
        if (first(guess.at()).isPresent()) {
            return this;
        }
        List<Guess> more = new ArrayList<>(guesses);
        more.add(guess);
        if (more.size() <= MOST) {
            return new Scorecard(more, dropped);
        }
        int oldest = IntStream.range(0, MOST - RECENT)
                .filter(i -> guesses.get(i).isRight())
                .findFirst()
                .orElse(0);
        return new Scorecard(more, dropped.with(more.remove(oldest)));
    }

    /** The guess that counts for the question at this step. */
    Optional<Guess> first(ResultStep at) {
        return guesses.stream()
                .filter(guess -> entry(guess.at()).equals(entry(at)))
                .findFirst();
    }

    long right() {
        return dropped.right() + guesses.stream().filter(Guess::isRight).count();
    }

    /** How often one part of the question was answered rightly. */
    long right(int part) {
        return dropped.right(part)
                + guesses.stream()
                        .filter(guess -> guess.parts().get(part).verdict().right())
                        .count();
    }

    int answered() {
        return dropped.answered() + guesses.size();
    }

    /** Has the browser keep this card for the practice pages of one link, or forget it if it is empty. */
    Reply keep(PageRequest request, ResultStep link, Reply reply) {
        String value = guesses.stream()
                .map(guess -> entry(guess.at()) + guess.fields())
                .collect(Collectors.joining("|", "", dropped.answered() == 0 ? "" : "|" + dropped.entry()));
        Duration life = guesses.isEmpty() ? Duration.ZERO : LIFE;
        return reply.withHeader(
                "Set-Cookie",
                request.newCookie(COOKIE, value, link.urls(request).quiz().root(), life));
    }

    /** An entry is the query of the page that explains its guess. */
    private static Optional<Guess> read(String entry, ResultStep link) {
        try {
            Fields fields = Fields.ofQuery(entry);
            String name = fields.text("start").orElse("");
            Start start = link.solution().starts().stream()
                    .filter(each -> each.name().equals(name))
                    .findFirst()
                    .orElse(null);
            long step = Math.min(fields.number("step").orElse(Long.MAX_VALUE), link.lastStep());
            return Optional.of(Guess.read(link.at(start, (int) step), fields));
        } catch (HttpError notOurs) {
            return Optional.empty();
        }
    }

    /** Names the start even where the address leaves it out, since that is the same question. */
    private static String entry(ResultStep at) {
        Start start = at.shownStart();
        return (start == null ? "" : "start=" + start.name() + "&") + "step=" + at.step();
    }
}
