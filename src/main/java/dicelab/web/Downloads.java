package dicelab.web;

import dicelab.puzzle.Input;
import dicelab.puzzle.NumberWriter;
import dicelab.text.Message;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.function.Function;

/** A result's files. Those that grow with the input are streamed. */
record Downloads(Site site) {

    void addTo(Routes routes) {
        routes.get("/r/{id}/input.txt", visit -> numbers(visit, "input.txt", input -> input::writeInput));
        routes.get("/r/{id}/output.txt", visit -> numbers(visit, "output.txt", input -> input::writeOutput));
        routes.get("/r/{id}/steps.csv", this::steps);
        routes.page("/r/{id}/step.svg", this::picture);
        routes.page("/r/{id}/qr.svg", this::qrCode);
    }

    private Reply numbers(Visit visit, String name, Function<Input, NumberWriter.Source> part) {
        Position at = Position.of(visit, site.links());
        NumberWriter.Source source = part.apply(at.solution().input());
        return stream(at, Reply.TEXT, name, out -> NumberWriter.stream(source, out));
    }

    private Reply steps(Visit visit) {
        Position at = Position.of(visit, site.links());
        return stream(at, "text/csv;charset=utf-8", "steps.csv", out -> {
            Writer text = new OutputStreamWriter(out, StandardCharsets.UTF_8);
            at.trace().writeCsv(text);
            text.flush();
        });
    }

    private Reply picture(Visit visit) {
        Position at = Position.of(visit, site.links());
        return Reply.of(
                        Reply.SVG,
                        at.trace().figure(at.step(), visit.language()).svgFile())
                .named(at.puzzle() + "-" + at.id() + "-step-" + at.step() + ".svg");
    }

    private Reply qrCode(Visit visit) {
        Position at = Position.of(visit, site.links());
        String link = visit.shareable(at.path());
        String name = Message.of("result.share.qr", link).in(visit.language());
        return Reply.of(Reply.SVG, QrCode.svg(link, name)).named(at.puzzle() + "-" + at.id() + "-qr.svg");
    }

    private Reply stream(Position at, String type, String name, Reply.Source source) {
        return Reply.streamed(type, source, site.links().hold(at.solution()))
                .named(at.puzzle() + "-" + at.id() + "-" + name);
    }
}
