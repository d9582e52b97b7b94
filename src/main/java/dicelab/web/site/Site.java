package dicelab.web.site;

import dicelab.Internal;
import dicelab.drawing.raster.Typeface;
import dicelab.input.Decoder;
import dicelab.puzzle.Puzzles;
import dicelab.store.Store;
import dicelab.web.Address;
import dicelab.web.http.DownloadLimit;
import dicelab.web.http.Exchange;
import dicelab.web.http.Reply;
import dicelab.web.http.ReplyWriter;
import dicelab.web.http.SecurityHeaders;
import dicelab.web.http.UploadSpool;

/** What the servlets share. */
@Internal
public final class Site implements AutoCloseable {
    private final Address address;
    private final Puzzles puzzles;
    private final Permalinks permalinks;
    private final Diagnoses diagnoses;
    private final Sets sets = new Sets(this);
    private final Templates templates;

    final Workloads workloads = new Workloads();
    private final PictureFiles pictures = new PictureFiles(workloads, Typeface::installed);
    final PageCache cache = new PageCache();
    final Reply styleSheet = StaticServlet.styleSheet();
    final Exchange.Shared exchanges;

    public Site(Address address, Store store, Puzzles puzzles) {
        this.address = address;
        this.puzzles = puzzles;
        permalinks = new Permalinks(puzzles, store, workloads);
        diagnoses = new Diagnoses(puzzles, permalinks, workloads);
        templates = new Templates(puzzles, styleSheet.version());
        exchanges = new Exchange.Shared(
                new ReplyWriter(new SecurityHeaders(address.proxyOrigin())),
                new UploadSpool(Decoder.MAX_BYTES),
                new DownloadLimit());
    }

    public Puzzles puzzles() {
        return puzzles;
    }

    public Permalinks permalinks() {
        return permalinks;
    }

    public PictureFiles pictures() {
        return pictures;
    }

    public Sets sets() {
        return sets;
    }

    public Diagnoses diagnoses() {
        return diagnoses;
    }

    /** A page in the request's language, with the status of the error that it shows, if it shows one. */
    public Reply render(PageRequest request, Page page) {
        Reply reply = Reply.of(Reply.HTML, templates.html(request, page))
                .withHeader("Content-Language", request.language().code());
        if (request.isPost()) {
            // A browser never posts again by itself, so Back finds this page in its cache or not at all. It would
            // not if the page varied with the cookies, which change with the language, a notice or a score.
            reply = reply.withHeader("Cache-Control", "private, max-age=0").withHeader("Vary", "Accept-Encoding");
        }
        FormError error = page.error();
        return error == null ? reply : reply.withStatus(error.status());
    }

    @Override
    public void close() {
        workloads.close();
    }

    Address address() {
        return address;
    }
}
