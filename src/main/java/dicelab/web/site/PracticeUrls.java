package dicelab.web.site;

import dicelab.Internal;

/** The URLs that lead from one practice page to another. A phone opens these at the picture, past the header. */
@Internal
public record PracticeUrls(Urls.Result result) {
    /** What the paths of all the practice pages start with. */
    public String root() {
        return result.permalink() + "/practice";
    }

    public String question() {
        return page("", "");
    }

    public String answer(String guessFields) {
        return page("/answer", guessFields);
    }

    public String summary() {
        return page("/summary", "");
    }

    public String restart() {
        return page("/restart", "");
    }

    private String page(String path, String fields) {
        return root() + path + result.stepQuery() + fields + result.languageField() + "#quiz";
    }
}
