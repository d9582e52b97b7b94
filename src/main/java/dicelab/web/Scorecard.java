package dicelab.web;

import dicelab.puzzle.Solution.Start;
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

    /** The card that a visit brings for this position's link. What we did not write in it is passed over. */
    static Scorecard of(Visit visit, Position link) {
        Scorecard card = EMPTY;
        for (String entry : visit.cookie(COOKIE).orElse("").split("\\|", 0)) {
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

    /** The guess that counts for the question at this position. */
    Optional<Guess> first(Position at) {
        String query = query(at);
        return guesses.stream().filter(guess -> query(guess.at()).equals(query)).findFirst();
    }

    long right() {
        return guesses.stream().filter(Guess::isRight).count();
    }

    boolean isFull() {
        return guesses.size() == MOST;
    }

    /** Has the browser keep this card for the practice pages of one link, or forget it if it is empty. */
    Reply keep(Visit visit, Position link, Reply reply) {
        String value = guesses.stream()
                .map(guess -> query(guess.at()).substring(1) + guess.fields())
                .collect(Collectors.joining("|"));
        Duration life = guesses.isEmpty() ? Duration.ZERO : LIFE;
        return reply.withHeader("Set-Cookie", visit.newCookie(COOKIE, value, link.path() + "/practice", life));
    }

    /** An entry is the query of the page that explains its guess. */
    private static Optional<Guess> read(String entry, Position link) {
        try {
            Fields fields = Fields.ofQuery(entry);
            String name = fields.text("start").orElse("");
            Start start = link.solution().starts().stream()
                    .filter(each -> each.name().equals(name))
                    .findFirst()
                    .orElse(null);
            long step = Math.min(fields.number("step").orElse(Long.MAX_VALUE), link.lastStep());
            return Optional.of(Guess.read(new Position(link.id(), link.solution(), start, (int) step), fields));
        } catch (Problem notOurs) {
            return Optional.empty();
        }
    }

    /** Names the start even where the address leaves it out, since that is the same question. */
    private static String query(Position at) {
        return at.from(at.shownStart()).query(at.step());
    }
}
