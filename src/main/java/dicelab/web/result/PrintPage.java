package dicelab.web.result;

import dicelab.puzzle.Insert;
import dicelab.puzzle.Puzzle;
import dicelab.text.Message;
import dicelab.web.http.HttpError;
import dicelab.web.site.Page;
import dicelab.web.site.PageRequest;
import dicelab.web.site.ResultStep;
import dicelab.web.site.Urls;

/** What a result offers to print, on sheets of the worksheet's size. */
record PrintPage(Puzzle puzzle, Insert sheets, Urls.Result result) implements Page {

    static PrintPage of(PageRequest request, ResultStep at) {
        Insert sheets = at.solution().printable(request.language()).orElseThrow(HttpError::noPage);
        return new PrintPage(at.puzzle(), sheets, at.urls(request));
    }

    @Override
    public String template() {
        return "result/print";
    }

    @Override
    public Message title() {
        return sheets.title();
    }
}
