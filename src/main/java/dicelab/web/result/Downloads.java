package dicelab.web.result;

import static java.nio.charset.StandardCharsets.UTF_8;

import dicelab.puzzle.NumberWriter;
import dicelab.puzzle.Solution.Start;
import dicelab.text.Message;
import dicelab.web.http.Reply;
import dicelab.web.site.PageRequest;
import dicelab.web.site.ResultStep;
import dicelab.web.site.Site;
import dicelab.web.site.Urls;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.List;

/** A result's files. Those that grow with the input are kept compressed. */
record Downloads(Site site) {

    /** The links that a result page offers, in HTML. Each is named by its path. */
    static String links(Urls.Result urls) {
        Html html = new Html();
        for (String href : List.of(
                urls.inputFile(),
                urls.outputFile(),
                urls.stepsFile(),
                urls.pictureFile(),
                urls.pngFile(),
                urls.gifFile())) {
            int query = href.indexOf('?');
            String name = href.substring(urls.permalink().length() + 1, query < 0 ? href.length() : query);
            html.link(href, " download").text(name).tag("</a> ");
        }
        return html.toString();
    }

    Reply input(PageRequest request) {
        ResultStep at = ResultStep.of(request, site);
        return file(
                at,
                Reply.TEXT,
                fileName(at, "input.txt"),
                out -> NumberWriter.stream(at.solution().input()::writeInput, out));
    }

    Reply output(PageRequest request) {
        ResultStep at = ResultStep.of(request, site);
        return file(
                at,
                Reply.TEXT,
                fileName(at, "output.txt"),
                out -> NumberWriter.stream(at.solution().input()::writeOutput, out));
    }

    Reply steps(PageRequest request) {
        ResultStep at = ResultStep.of(request, site);
        return file(at, "text/csv;charset=utf-8", fileNameWithStart(at, "steps.csv"), out -> {
            Writer text = new OutputStreamWriter(out, UTF_8);
            at.trace().writeCsv(text);
            text.flush();
        });
    }

    Reply qrCode(PageRequest request) {
        ResultStep at = ResultStep.of(request, site);
        String link = request.shareable(at.urls(request).link());
        String name = Message.of("result.share.qr", link).in(request.language());
        return Reply.of(Reply.SVG, QrCode.svg(link, name)).named(fileName(at, "qr.svg"));
    }

    private Reply file(ResultStep at, String type, String name, Reply.Source source) {
        return site.permalinks()
                .file(name, at.solution(), () -> Reply.compressed(type, source).named(name));
    }

    /** For a file that differs from one start to the next. */
    static String fileNameWithStart(ResultStep at, String ending) {
        Start start = at.shownStart();
        return fileName(at, start == null ? ending : "start-" + start.name() + "-" + ending);
    }

    private static String fileName(ResultStep at, String ending) {
        return at.puzzle().id() + "-" + at.id() + "-" + ending;
    }
}
