package dicelab.web.result;

import static java.nio.charset.StandardCharsets.UTF_8;

import dicelab.puzzle.NumberWriter;
import dicelab.text.Message;
import dicelab.web.http.Reply;
import dicelab.web.site.PageRequest;
import dicelab.web.site.ResultStep;
import dicelab.web.site.Site;
import java.io.OutputStreamWriter;
import java.io.Writer;

/** A result's files. Those that grow with the input are streamed. */
record Downloads(Site site) {

    Reply input(PageRequest request) {
        ResultStep at = ResultStep.of(request, site);
        return stream(
                at,
                Reply.TEXT,
                "input.txt",
                out -> NumberWriter.stream(at.solution().input()::writeInput, out));
    }

    Reply output(PageRequest request) {
        ResultStep at = ResultStep.of(request, site);
        return stream(
                at,
                Reply.TEXT,
                "output.txt",
                out -> NumberWriter.stream(at.solution().input()::writeOutput, out));
    }

    Reply steps(PageRequest request) {
        ResultStep at = ResultStep.of(request, site);
        return stream(at, "text/csv;charset=utf-8", "steps.csv", out -> {
            Writer text = new OutputStreamWriter(out, UTF_8);
            at.trace().writeCsv(text);
            text.flush();
        });
    }

    Reply picture(PageRequest request) {
        ResultStep at = ResultStep.of(request, site);
        String svg = at.trace().figure(at.step(), request.language()).svgFile();
        return Reply.of(Reply.SVG, svg).named(fileName(at, "step-" + at.step() + ".svg"));
    }

    Reply qrCode(PageRequest request) {
        ResultStep at = ResultStep.of(request, site);
        String link = request.shareable(at.urls(request).permalink());
        String name = Message.of("result.share.qr", link).in(request.language());
        return Reply.of(Reply.SVG, QrCode.svg(link, name)).named(fileName(at, "qr.svg"));
    }

    private Reply stream(ResultStep at, String type, String name, Reply.Source source) {
        return Reply.streamed(type, source, site.permalinks().hold(at.solution()))
                .named(fileName(at, name));
    }

    private static String fileName(ResultStep at, String ending) {
        return at.puzzle().id() + "-" + at.id() + "-" + ending;
    }
}
