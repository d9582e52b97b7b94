package dicelab.web.input;

import dicelab.Internal;
import dicelab.puzzle.Feature;
import dicelab.puzzle.Puzzle;
import dicelab.web.site.PageRequest;
import dicelab.web.site.ResultStep;
import dicelab.web.site.Urls;
import org.jspecify.annotations.Nullable;

/**
 * The forms that make a new link from a result.
 *
 * @param extendable whether it can be made one step longer
 * @param generatable whether its puzzle can make a random input
 * @param sized whether that input's size can be chosen
 * @param refused the name of the field that has come back refused, or else empty
 */
@Internal
public record WhatIfCard(
        Urls.Result result,
        boolean extendable,
        boolean generatable,
        boolean sized,
        @Nullable String typedStep,
        @Nullable String typedSize,
        String refused) {

    public static WhatIfCard of(PageRequest request, ResultStep at) {
        Puzzle puzzle = at.puzzle();
        boolean generatable = puzzle.offers(Feature.GENERATOR);
        boolean sized = generatable && !puzzle.generator().hasFixedSize();
        return new WhatIfCard(at.urls(request), puzzle.offers(Feature.WHAT_IF), generatable, sized, null, null, "");
    }

    /** With what was typed in one of its fields. */
    WhatIfCard refilled(String field, String typed, boolean isRefused) {
        return new WhatIfCard(
                result.inAnyLanguage(),
                extendable,
                generatable,
                sized,
                field.equals("with") ? typed : null,
                field.equals("size") ? typed : null,
                isRefused ? field : "");
    }
}
