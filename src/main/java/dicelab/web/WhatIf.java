package dicelab.web;

import dicelab.input.Refusal;
import dicelab.puzzle.Chance;
import dicelab.puzzle.Generator;
import dicelab.puzzle.Input;
import dicelab.store.Kind;
import dicelab.text.Message;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;

/** Makes a new link from a result: one step longer, or at random. */
record WhatIf(Site site) {
    /** A new input is held as numbers, as text in a buffer that doubles as it grows, and compressed. */
    private static final int COPIES_OF_AN_INPUT = 5;

    private static final int STEPS_IN_A_SAMPLE = 100;

    /** The result that a form was sent from. It leaves out the solution, which must not be held without a lease. */
    private record Origin(String id, String puzzle, int steps, String query, String queryOfNewStep) {
        static Origin of(Position at) {
            return new Origin(at.id(), at.puzzle(), at.lastStep(), at.query(at.step()), at.query(at.lastStep() + 1));
        }
    }

    /** Stores a new input, and gives the address at which to open it. */
    @FunctionalInterface
    private interface Change {
        String make(Visit visit, Origin origin, String typed) throws Refusal;
    }

    Reply extend(Visit visit) {
        return submit(visit, "with", this::extended);
    }

    Reply generate(Visit visit) {
        return submit(visit, "size", this::generated);
    }

    private String extended(Visit visit, Origin origin, String step) throws Refusal {
        if (origin.steps() == Input.MAX_STEPS) {
            throw refusal("full");
        }
        try (Budget.Lease unused = lease(site.links().size(Kind.INPUT, origin.id()))) {
            Input longer = site.links().solution(origin.id()).extended(step.strip(), new Chance(seed()));
            // At this fragment the style sheet keeps the form in view under the picture, ready for another go.
            return "/r/" + site.links().save(visit, longer) + origin.queryOfNewStep() + visit.languageField()
                    + "#picture";
        }
    }

    private String generated(Visit visit, Origin origin, String size) throws Refusal {
        int steps = size.strip().matches("0*[0-9]{1,9}") ? Integer.parseInt(size.strip()) : 0;
        if (steps < 1 || steps > Input.MAX_STEPS) {
            throw refusal("size");
        }
        Generator generator = site.puzzles().find(origin.puzzle()).orElseThrow().generator();
        long sample = generator.generate(0, STEPS_IN_A_SAMPLE).inputBytes().length;
        try (Budget.Lease unused = lease(sample * steps / STEPS_IN_A_SAMPLE)) {
            return "/r/" + site.links().save(visit, generator.generate(seed(), steps));
        }
    }

    private Reply submit(Visit visit, String field, Change change) {
        Origin origin = Origin.of(Position.of(visit, site.links()));
        String typed = visit.form().text(field).orElse("");
        Map<String, Object> model = new HashMap<>();
        model.put("typed", Map.of(field, typed));
        try {
            return visit.redirect(change.make(visit, origin, typed));
        } catch (Refusal refusal) {
            model.put("refusal", refusal);
            model.put("refused", field);
            return again(visit, origin, model).withStatus(Reply.REFUSED);
        } catch (Problem problem) {
            model.put("problem", problem.message());
            return again(visit, origin, model).withStatus(problem.status());
        }
    }

    /** The card on a page of its own, with what was typed and what went wrong. */
    private Reply again(Visit visit, Origin origin, Map<String, Object> model) {
        model.put("puzzle", origin.puzzle());
        model.put("path", visit.base() + "/r/" + origin.id());
        model.put("query", origin.query());
        return site.templates().page(visit, "practice/unmade", Message.of("practice.whatif.unmade"), model);
    }

    private Budget.Lease lease(long bytesOfText) {
        return site.work().lease(COPIES_OF_AN_INPUT * bytesOfText);
    }

    private static long seed() {
        return ThreadLocalRandom.current().nextLong();
    }

    private static Refusal refusal(String kind) {
        String key = "practice.whatif.refused." + kind;
        return new Refusal(Message.of(key, Input.MAX_STEPS), Message.of(key + ".mend", Input.MAX_STEPS));
    }
}
