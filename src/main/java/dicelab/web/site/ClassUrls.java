package dicelab.web.site;

import dicelab.Internal;

/** The URLs of classes. What can be done at a page is under that page's own URL. */
@Internal
public record ClassUrls(String base) {

    /** The form that opens a class, and where it is posted. */
    public String open() {
        return base + "/class";
    }

    /** The form for a class that starts at this step. */
    public String openAt(Urls.Result step) {
        return step.page().replace(base + "/r/", open() + "?result=").replaceFirst("(result=\\w+)\\?", "$1&");
    }

    /** Where a code is typed. */
    public String join() {
        return base + "/j";
    }

    public String pupil(String code) {
        return join() + "/" + code;
    }

    /** Where a diagnosis, which is everyone's, sends a pupil to choose among their classes. */
    public String handIn() {
        return open() + "/hand-in";
    }

    public String handInChoice(String diagnosis) {
        return handIn() + "?diagnosis=" + diagnosis;
    }

    public String handIn(String code) {
        return pupil(code) + "/hand-in";
    }

    public String handIn(String code, String diagnosis) {
        return handIn(code) + "?diagnosis=" + diagnosis;
    }

    public String projector(String code) {
        return base + "/p/" + code;
    }

    public String teacher(String key) {
        return base + "/t/" + key;
    }
}
