package dicelab.web.diagnosis;

import static java.nio.charset.StandardCharsets.UTF_8;

import dicelab.puzzle.Puzzle;
import dicelab.store.StoredRuns;
import dicelab.text.Message;
import dicelab.web.http.HttpError;
import dicelab.web.http.Reply;
import dicelab.web.site.DiagnosisUrls;
import dicelab.web.site.Page;
import dicelab.web.site.PageRequest;
import dicelab.web.site.Site;
import java.util.List;
import java.util.function.Function;

/** The list of a diagnosis's runs, and all that the program printed in each. */
record RunPages(Site site, DiagnosisViews views) {

    record ListPage(Puzzle puzzle, List<RunView> runs, DiagnosisUrls links) implements Page {

        @Override
        public String template() {
            return "diagnosis/all-runs";
        }

        @Override
        public Message title() {
            return Message.of("diagnosis.page.runs", runs.size());
        }
    }

    Reply list(PageRequest request) {
        DiagnosisView view = views.of(request);
        return site.render(
                request, new ListPage(view.puzzle(), view.runs(), request.urls().diagnosis(request.id())));
    }

    Reply output(PageRequest request) {
        return text(request, "output", StoredRuns.Run::output);
    }

    Reply errors(PageRequest request) {
        return text(request, "errors", StoredRuns.Run::errors);
    }

    private Reply text(PageRequest request, String name, Function<StoredRuns.Run, String> stream) {
        String number = request.variable("number");
        List<StoredRuns.Run> runs = site.diagnoses().runs(request.id()).runs();
        if (!number.matches("[1-9][0-9]{0,5}") || Integer.parseInt(number) > runs.size()) {
            throw HttpError.noPage();
        }
        String text = stream.apply(runs.get(Integer.parseInt(number) - 1));
        return Reply.compressed(Reply.TEXT, out -> out.write(text.getBytes(UTF_8)))
                .named(name + "-" + number + ".txt");
    }
}
