package dicelab.web.result;

import dicelab.puzzle.Feature;
import dicelab.puzzle.Insert;
import dicelab.puzzle.Puzzle;
import dicelab.puzzle.Solution;
import dicelab.text.Message;
import dicelab.web.input.WhatIfCard;
import dicelab.web.site.Notices;
import dicelab.web.site.Page;
import dicelab.web.site.PageRequest;
import dicelab.web.site.Preview;
import dicelab.web.site.ResultStep;
import dicelab.web.site.Urls;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A result at one step, with all that can be done with it.
 *
 * @param notices what was skipped in the paste that led here, and what is past the judge's limits
 * @param practice from the first step, whichever is on show; null where the puzzle offers none, as is {@code worksheet}
 * @param choosers HTML, as is {@code downloads}
 */
record ResultPage(
        Puzzle puzzle,
        Message title,
        Message summary,
        List<String> notices,
        Answer answer,
        InputExcerpt input,
        String choosers,
        Stepper stepper,
        @Nullable Insert insert,
        StepTable table,
        WhatIfCard whatIf,
        Urls.Result result,
        @Nullable String practice,
        @Nullable String worksheet,
        Sharing sharing,
        String downloads)
        implements Page {

    /** The judge's output, or as much of it as suits a page. */
    record Answer(String text, boolean cut, boolean list, Message note) {

        static Answer of(Solution solution) {
            List<String> first = solution.firstTokens();
            int count = solution.answer().count();
            return new Answer(
                    String.join(" ", first),
                    count > first.size(),
                    count > 1,
                    solution.answer().note());
        }
    }

    static ResultPage of(PageRequest request, ResultStep at, Message title) {
        Urls.Result urls = at.urls(request);
        List<String> notices = new ArrayList<>(Notices.receive(request));
        at.solution().input().pastJudgeLimits().forEach(limit -> notices.add(limit.in(request.language())));
        return new ResultPage(
                at.puzzle(),
                title,
                at.solution().summary(),
                notices,
                Answer.of(at.solution()),
                InputExcerpt.of(at.solution().input()),
                Choosers.html(request, at, null),
                Stepper.of(request, at, null),
                at.solution().insert(request.language()).orElse(null),
                StepTable.of(request, at),
                WhatIfCard.of(request, at),
                urls,
                at.puzzle().offers(Feature.PRACTICE) ? urls.at(0).practice() : null,
                at.puzzle().offers(Feature.WORKSHEET) ? urls.worksheet() : null,
                Sharing.of(request, urls),
                Downloads.links(urls));
    }

    @Override
    public Preview preview() {
        return sharing.preview(stepper.scene().sentence());
    }

    @Override
    public String template() {
        return "result/page";
    }
}
