package dicelab.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Inputs;
import dicelab.puzzle.Input;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandler;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.Map;
import java.util.StringJoiner;
import org.htmlunit.BrowserVersion;
import org.htmlunit.SilentCssErrorHandler;
import org.htmlunit.WebClient;
import org.htmlunit.html.HtmlPage;

/**
 * Talks to a running app, as a script does or as a browser without JavaScript does.
 *
 * @param root the app's URL, with no slash at the end
 */
public record Client(String root) {
    public static final String FORM = "application/x-www-form-urlencoded";
    public static final String MULTIPART = "multipart/form-data; boundary=cut-here";

    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    public String url(String path) {
        return root + path;
    }

    /** Opens a page in a new browser, which has no cookies yet. An error page opens like any other. */
    public HtmlPage open(String path) {
        // A script engine that is merely switched off is still set up for every page, which is most of the cost.
        WebClient browser = new WebClient(BrowserVersion.getDefault(), false, null, -1);
        browser.getOptions().setCssEnabled(false);
        browser.getOptions().setThrowExceptionOnFailingStatusCode(false);
        browser.getOptions().setPrintContentOnFailingStatusCode(false);
        browser.setCssErrorHandler(new SilentCssErrorHandler());
        try {
            return browser.getPage(url(path));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Headers are given as name, value, name, value. No redirect is followed. */
    public HttpResponse<String> get(String path, String... headers) {
        return send(request(path, headers), BodyHandlers.ofString(UTF_8));
    }

    /** Posts url-encoded fields, given as name, value, name, value. */
    public HttpResponse<String> post(String path, String... fields) {
        StringJoiner body = new StringJoiner("&");
        for (int i = 0; i < fields.length; i += 2) {
            body.add(fields[i] + "=" + URLEncoder.encode(fields[i + 1], UTF_8));
        }
        return postBody(path, FORM, body.toString().getBytes(UTF_8));
    }

    /** Posts a multipart form, in which the field called "file" is a file. */
    public HttpResponse<String> upload(String path, Map<String, byte[]> fields) {
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        fields.forEach((name, value) -> {
            String fileName = name.equals("file") ? "; filename=\"<b>입력</b>.txt\"" : "";
            String head = "--cut-here\r\nContent-Disposition: form-data; name=\"" + name + "\"" + fileName;
            body.writeBytes((head + "\r\n\r\n").getBytes(UTF_8));
            body.writeBytes(value);
            body.writeBytes("\r\n".getBytes(UTF_8));
        });
        body.writeBytes("--cut-here--\r\n".getBytes(UTF_8));
        return postBody(path, MULTIPART, body.toByteArray());
    }

    public HttpResponse<String> postBody(String path, String type, byte[] body) {
        return send(
                request(path, "Content-Type", type).POST(BodyPublishers.ofByteArray(body)),
                BodyHandlers.ofString(UTF_8));
    }

    /** Stores an input, and gives the path of its result: {@code /r/ID}. */
    public String submit(String input) {
        return resultOf(post("/", "input", input));
    }

    /** The same by the puzzle's own form, which takes an input that the home page does not recognise. */
    public String submit(Input input) {
        return resultOf(post("/" + input.puzzleId(), "input", Inputs.text(input)));
    }

    private static String resultOf(HttpResponse<String> reply) {
        assertThat(reply.statusCode()).isEqualTo(303);
        String location = header(reply, "Location");
        return location.substring(location.lastIndexOf("/r/"));
    }

    public HttpRequest.Builder request(String path, String... headers) {
        HttpRequest.Builder request =
                HttpRequest.newBuilder(URI.create(url(path))).timeout(Duration.ofMinutes(2));
        return headers.length == 0 ? request : request.headers(headers);
    }

    public <T> HttpResponse<T> send(HttpRequest.Builder request, BodyHandler<T> body) {
        try {
            return HTTP.send(request.build(), body);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    /** A header's value, or the empty string. */
    public static String header(HttpResponse<?> reply, String name) {
        return reply.headers().firstValue(name).orElse("");
    }

    /** The text of the first element that a selector finds. */
    public static String text(HtmlPage page, String selector) {
        return page.querySelector(selector).getTextContent().strip().replaceAll("\\s+", " ");
    }
}
