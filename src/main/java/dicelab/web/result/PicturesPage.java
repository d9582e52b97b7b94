package dicelab.web.result;

import dicelab.drawing.Figure;
import dicelab.puzzle.Exhibit;
import dicelab.puzzle.Puzzle;
import dicelab.text.Message;
import dicelab.web.site.Page;
import dicelab.web.site.PageRequest;
import dicelab.web.site.ResultStep;
import dicelab.web.site.Urls;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Offers a step's picture, whole and panel by panel, and a GIF of any run of steps.
 *
 * @param kept the fields that the form for a GIF sends along
 */
record PicturesPage(
        Puzzle puzzle,
        Message title,
        Message sentence,
        Urls.Result result,
        Offer whole,
        List<Offer> panels,
        StepPictures.Steps steps,
        int lastStep,
        int mostFrames,
        Map<String, String> kept)
        implements Page {

    /** A figure in HTML, and its files. The whole has the number 0. */
    record Offer(int number, String figure, String png, String svg) {

        static Offer of(int number, Figure figure, Urls.Result urls) {
            String panel = number == 0 ? "" : "&panel=" + number;
            return new Offer(number, figure.html(), urls.pngFile() + panel, urls.pictureFile() + panel);
        }
    }

    static PicturesPage of(PageRequest request, ResultStep at) {
        Urls.Result urls = at.urls(request);
        Exhibit shown = at.exhibits(false).apply(at.step());
        Figure figure = shown.figure().apply(request.language());
        List<Figure> apart = figure.apart();
        return new PicturesPage(
                at.puzzle(),
                Message.of("result.pictures.title", at.step()),
                shown.sentence(),
                urls,
                Offer.of(0, figure, urls),
                IntStream.range(0, apart.size() > 1 ? apart.size() : 0)
                        .mapToObj(i -> Offer.of(i + 1, apart.get(i), urls))
                        .toList(),
                StepPictures.Steps.around(at),
                at.lastStep(),
                StepPictures.MOST_FRAMES,
                urls.fieldsBesideStep(null));
    }

    @Override
    public String template() {
        return "result/pictures";
    }
}
