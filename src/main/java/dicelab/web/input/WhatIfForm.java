package dicelab.web.input;

import dicelab.Internal;
import dicelab.input.Refusal;
import dicelab.puzzle.Chance;
import dicelab.puzzle.Feature;
import dicelab.puzzle.Generator;
import dicelab.puzzle.Input;
import dicelab.puzzle.Puzzle;
import dicelab.text.Message;
import dicelab.web.http.HttpError;
import dicelab.web.http.Reply;
import dicelab.web.site.FormError;
import dicelab.web.site.Page;
import dicelab.web.site.PageRequest;
import dicelab.web.site.Permalinks;
import dicelab.web.site.ResultStep;
import dicelab.web.site.Site;
import java.util.concurrent.ThreadLocalRandom;

/** Makes a new link from a result: one step longer, or at random. */
@Internal
public record WhatIfForm(Site site) {
    private static final int SIZE_OF_A_SAMPLE = 100;

    /** The result that a form was sent from. It leaves out the solution, which must not be held while it waits. */
    private record Origin(String id, Puzzle puzzle, int steps, WhatIfCard card) {}

    /** Stores a new input, and gives the URL at which to open it. */
    @FunctionalInterface
    private interface Change {
        String make(PageRequest request, Origin origin, String typed) throws Refusal;
    }

    /** The card on a page of its own, with what was typed and what went wrong. */
    record AgainPage(Puzzle puzzle, WhatIfCard card, FormError error) implements Page {

        @Override
        public String template() {
            return "input/whatif-again";
        }

        @Override
        public String returnedForm() {
            return "as-sent";
        }

        @Override
        public Message title() {
            return Message.of("input.whatif.unmade");
        }
    }

    public Reply extend(PageRequest request) {
        return submit(request, origin(request, Feature.WHAT_IF), "with", this::extended);
    }

    public Reply generate(PageRequest request) {
        return submit(request, origin(request, Feature.GENERATOR), "size", this::generated);
    }

    private Origin origin(PageRequest request, Feature needed) {
        ResultStep at = ResultStep.of(request, site, needed);
        return new Origin(at.id(), at.puzzle(), at.lastStep(), WhatIfCard.of(request, at));
    }

    private String extended(PageRequest request, Origin origin, String step) throws Refusal {
        if (origin.steps() == Input.MAX_STEPS) {
            throw Refusal.of("input.whatif.refused.full", Input.MAX_STEPS);
        }
        Permalinks links = site.permalinks();
        String id = links.save(
                request,
                links.bytesOfInput(origin.id()),
                () -> links.solution(origin.id()).extended(step.strip(), new Chance(seed())));
        return request.urls()
                .result(id)
                .from(origin.card().result().start())
                .with(origin.card().result().choices())
                .at(origin.steps() + 1)
                .picture();
    }

    private String generated(PageRequest request, Origin origin, String typed) throws Refusal {
        Generator generator = origin.puzzle().generator();
        int size = generator.hasFixedSize() ? 1 : size(typed.strip());
        Input sample = generator.generate(0, SIZE_OF_A_SAMPLE);
        long bytes = sample.inputBytes().length;
        // Only an input with a step for each unit of its size gets longer as it grows.
        long expected = sample.steps() == SIZE_OF_A_SAMPLE ? bytes * size / SIZE_OF_A_SAMPLE : bytes;
        String id = site.permalinks().save(request, expected, () -> generator.generate(seed(), size));
        return request.urls().result(id).permalink();
    }

    private static int size(String typed) throws Refusal {
        int size = typed.matches("0*[0-9]{1,9}") ? Integer.parseInt(typed) : 0;
        if (size < 1 || size > Input.MAX_STEPS) {
            throw Refusal.of("input.whatif.refused.size", Input.MAX_STEPS);
        }
        return size;
    }

    private Reply submit(PageRequest request, Origin origin, String field, Change change) {
        String typed = request.form().text(field).orElse("");
        FormError error;
        try {
            return request.redirect(change.make(request, origin, typed));
        } catch (Refusal refusal) {
            error = FormError.of(refusal);
        } catch (HttpError failure) {
            error = FormError.of(failure);
        }
        WhatIfCard card = origin.card().refilled(field, typed, error.refusal() != null);
        return site.render(request, new AgainPage(origin.puzzle(), card, error));
    }

    private static long seed() {
        return ThreadLocalRandom.current().nextLong();
    }
}
