package dicelab.web.http;

import dicelab.Internal;
import jakarta.servlet.AsyncContext;
import jakarta.servlet.AsyncEvent;
import jakarta.servlet.AsyncListener;
import jakarta.servlet.DispatcherType;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One request, from its head to the last byte of its reply. It holds no thread while it waits for its body, for its
 * reader, or for whatever {@link Postponed} its route. Most requests never wait, and end in the container's own call.
 */
@Internal
public final class Exchange {
    private static final Logger LOG = LoggerFactory.getLogger(Exchange.class);

    /** A socket's buffer takes this much whether or not the client reads. */
    private static final int SENT_AT_ONCE = 8 * 1024;

    private final HttpServletRequest request;
    private final HttpServletResponse response;
    private final Shared shared;
    private final Handler handler;
    private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
    private final AtomicBoolean completing = new AtomicBoolean();
    private volatile @Nullable AsyncContext async;
    private volatile @Nullable BodyReader reader;

    /** What all of a server's exchanges share. */
    public record Shared(ReplyWriter writer, UploadSpool uploads, DownloadLimit downloads) {}

    /** The app's part in one exchange. */
    public interface Handler {
        /** Called again after each wait, on any thread. */
        Reply reply(Exchange exchange) throws IOException;

        Reply errorPage(HttpError error);
    }

    private Exchange(HttpServletRequest request, HttpServletResponse response, Shared shared, Handler handler) {
        this.request = request;
        this.response = response;
        this.shared = shared;
        this.handler = handler;
    }

    public static void serve(HttpServletRequest request, HttpServletResponse response, Shared shared, Handler handler) {
        // Tomcat asks for an error page even to add it to a reply that has begun.
        if (!response.isCommitted()) {
            new Exchange(request, response, shared, handler).run(null);
        }
    }

    /** The whole body. Until it has arrived, the route is postponed. */
    public UploadSpool.Body body() throws IOException {
        BodyReader reading = reader;
        if (reading != null) {
            return reading.body();
        }
        UploadSpool.Body body = shared.uploads().open(request.getContentLengthLong());
        atEnd(body::close);
        throw Postponed.until(read(body).arrived());
    }

    private void run(@Nullable Throwable failure) {
        if (ended.isDone()) {
            return;
        }
        Reply reply;
        try {
            reply = failure == null ? handler.reply(this) : errorPage(failure);
        } catch (Postponed postponed) {
            async();
            postponed.schedule(this::onContainerThread, this::run);
            return;
        } catch (IOException | RuntimeException | Error e) {
            fail(e, failure);
            return;
        }
        try {
            send(reply);
        } catch (HttpError noRoom) {
            fail(noRoom, failure);
        } catch (IOException | RuntimeException | Error clientGoneOrNoMemory) {
            // There is no timeout, so nothing else would end the request and release what it holds.
            abandon();
        }
    }

    /** An error page that fails in its turn gets none of its own, which could fail in the same way. */
    private void fail(Throwable failure, @Nullable Throwable earlier) {
        if (earlier == null) {
            run(failure);
        } else {
            abandon();
        }
    }

    private Reply errorPage(Throwable failure) {
        if (failure instanceof HttpError error) {
            return handler.errorPage(error);
        }
        if (failure instanceof OutOfMemoryError) {
            LOG.warn("Out of memory: give Java at least -Xmx256m");
            return handler.errorPage(HttpError.busy());
        }
        LOG.error("Failed to serve a {} request", request.getMethod(), failure);
        return handler.errorPage(HttpError.fault());
    }

    private void send(Reply reply) throws IOException {
        BodyReader reading = reader;
        if (reading != null) {
            reading.release();
        }
        boolean ours = request.getDispatcherType() != DispatcherType.ERROR;
        long length = ReplyWriter.length(reply, request);
        if (ours && reply.status() >= HttpServletResponse.SC_BAD_REQUEST && isArriving()) {
            EarlyResponse early = new EarlyResponse(response);
            shared.writer().sendAtOnce(reply, request, early);
            early.flushBuffer();
            // Many clients look at no reply until they have sent all of their request.
            (reading == null ? read(null) : reading).whenOver(this::complete);
        } else if (!ours || length <= SENT_AT_ONCE) {
            shared.writer().sendAtOnce(reply, request, response);
            complete();
        } else {
            atEnd(shared.downloads().admit(reply.content()));
            InputStream content = shared.writer().start(reply, request, response);
            ContentSender sender = new ContentSender(content, length, response.getOutputStream(), this::complete);
            atEnd(sender::close);
            response.getOutputStream().setWriteListener(sender);
        }
    }

    private boolean isArriving() {
        BodyReader reading = reader;
        return reading == null
                ? request.getContentLengthLong() > 0 || request.getHeader("Transfer-Encoding") != null
                : !reading.isOver();
    }

    private BodyReader read(UploadSpool.@Nullable Body body) throws IOException {
        async();
        BodyReader reading =
                new BodyReader(request.getInputStream(), body, shared.uploads().mostBytesRead());
        request.getInputStream().setReadListener(reading);
        reader = reading;
        return reading;
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    private void atEnd(Runnable release) {
        ended.thenRun(release);
        async();
    }

    private AsyncContext async() {
        AsyncContext context = async;
        if (context == null) {
            context = request.startAsync();
            // Every wait ends by itself: a queue moves, and the container drops a connection that is silent.
            context.setTimeout(0);
            context.addListener(new Ending());
            async = context;
        }
        return context;
    }

    private void onContainerThread(Runnable job) {
        try {
            async().start(job);
        } catch (RuntimeException endedOrStopping) {
            abandon();
            job.run();
        }
    }

    /** For a request that can be given no page. */
    private void abandon() {
        try {
            if (!ended.isDone() && !response.isCommitted()) {
                response.reset();
                response.setStatus(HttpServletResponse.SC_INTERNAL_SERVER_ERROR);
            }
        } catch (RuntimeException endedMeanwhile) {
            LOG.debug("The container has ended a request", endedMeanwhile);
        }
        complete();
    }

    private void complete() {
        ended.complete(true);
        AsyncContext context = async;
        if (context != null && completing.compareAndSet(false, true)) {
            try {
                context.complete();
            } catch (IllegalStateException endedMeanwhile) {
                LOG.debug("The container has ended a request", endedMeanwhile);
            }
        }
    }

    private final class Ending implements AsyncListener {
        @Override
        public void onComplete(AsyncEvent event) {
            completing.set(true);
            ended.complete(true);
        }

        @Override
        public void onError(AsyncEvent event) {
            complete();
        }

        /** Tomcat times out all that wait when the app is undeployed. */
        @Override
        public void onTimeout(AsyncEvent event) {
            abandon();
        }

        @Override
        public void onStartAsync(AsyncEvent event) {}
    }
}
