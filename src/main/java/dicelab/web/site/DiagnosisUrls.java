package dicelab.web.site;

import dicelab.Internal;

/** The URLs of one diagnosis. Its runs are numbered from 1. */
@Internal
public record DiagnosisUrls(String page) {

    public String report() {
        return page + "/report.json";
    }

    public String nextInput() {
        return page + "/next.in";
    }

    public String more() {
        return page + "/more";
    }

    public String runs() {
        return page + "/runs";
    }

    public String output(int run) {
        return runs() + "/" + run + "/output.txt";
    }

    public String errors(int run) {
        return runs() + "/" + run + "/errors.txt";
    }
}
