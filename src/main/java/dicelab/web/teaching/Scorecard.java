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

/**
 * One person's first guess at each step of one link, oldest first, kept in a cookie. A score in the address would go
 * back with the Back button, and let a step be answered again once its answer is known. The cookie holds guesses and no
 * verdicts, so the score is always worked out afresh.
 */
record Scorecard(List<Guess> guesses) {
    /** With this many the cookie stays within a browser's 4 KB. Older guesses make way for new ones. */
    static final int MOST = 80;

    static final Scorecard EMPTY = new Scorecard(List.of());

    private static final String COOKIE = "guesses";
    private static final Duration LIFE = Duration.ofHours(12);

    /** The card that a request brings for this step's link. What we did not write in it is passed over. */
    static Scorecard of(PageRequest request, ResultStep link) {
        Scorecard card = EMPTY;
        for (String entry : request.cookie(COOKIE).orElse("").split("\\|", 0)) {
            card = read(entry, link).map(card::with).orElse(card);
        }
        return card;
    }

    /** This card with a guess added, unless its step has been answered before. */
    Scorecard with(Guess guess) {
        if (first(guess.at()).isPresent()) {
            return this;
        }
        List<Guess> more = new ArrayList<>(guesses.subList(isFull() ? 1 : 0, guesses.size()));
        more.add(guess);
        return new Scorecard(more);
    }

    /** The guess that counts for the question at this step. */
    Optional<Guess> first(ResultStep at) {
        return guesses.stream()
                .filter(guess -> entry(guess.at()).equals(entry(at)))
                .findFirst();
    }

    long right() {
        return guesses.stream().filter(Guess::isRight).count();
    }

    boolean isFull() {
        return guesses.size() == MOST;
    }

    /** Has the browser keep this card for the practice pages of one link, or forget it if it is empty. */
    Reply keep(PageRequest request, ResultStep link, Reply reply) {
        String value = guesses.stream()
                .map(guess -> entry(guess.at()) + guess.fields())
                .collect(Collectors.joining("|"));
        Duration life = guesses.isEmpty() ? Duration.ZERO : LIFE;
        return reply.withHeader(
                "Set-Cookie",
                request.newCookie(COOKIE, value, link.urls(request).practiceRoot(), life));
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
