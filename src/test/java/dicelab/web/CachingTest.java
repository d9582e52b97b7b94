package dicelab.web;

import static dicelab.web.Client.header;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Inputs;
import dicelab.cli.Running;
import java.io.IOException;
import java.io.InputStream;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import org.htmlunit.html.HtmlLink;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CachingTest {
    private final Client app = Running.shared();
    private final String route = app.submit(Inputs.ROUTE);

    @ParameterizedTest
    @ValueSource(strings = {"ROUTE?step=3", "ROUTE/steps.csv", "/static/app.css"})
    void gzipIsSentToThoseWhoTakeIt(String pattern) throws IOException {
        String path = pattern.replace("ROUTE", route);
        HttpResponse<InputStream> packed =
                app.send(app.request(path, "Accept-Encoding", "br, gzip"), BodyHandlers.ofInputStream());
        HttpResponse<String> plain = app.get(path, "Accept-Encoding", "gzip;q=0");

        assertThat(header(packed, "Content-Encoding")).isEqualTo("gzip");
        assertThat(header(plain, "Content-Encoding")).isEmpty();
        try (InputStream in = new GZIPInputStream(packed.body())) {
            assertThat(new String(in.readAllBytes(), UTF_8)).isEqualTo(plain.body());
        }
    }

    @Test
    void aBrowserMustAskBeforeItReusesAPage() {
        HttpResponse<String> page = app.get(route + "?lang=en");
        String tag = header(page, "ETag");

        assertThat(header(page, "Cache-Control")).isEqualTo("no-cache");
        assertThat(app.get(route + "?lang=en", "If-None-Match", tag).statusCode())
                .isEqualTo(304);
        assertThat(app.get(route + "?lang=ko", "If-None-Match", tag).statusCode())
                .isEqualTo(200);
    }

    @Test
    void aReplyWithoutContentStatesNoLengthOfZero() {
        HttpResponse<String> reply = app.get(route, "If-None-Match", header(app.get(route), "ETag"));

        assertThat(reply.statusCode()).isEqualTo(304);
        assertThat(header(reply, "Content-Length")).isNotEqualTo("0");
    }

    @Test
    void theFirstRequestToUseAFieldIsAnsweredByIt(@TempDir Path folder) {
        try (Running fresh = new Running("--data", folder.toString())) {
            String tower = fresh.client().submit(Inputs.TOWER);

            assertThat(Client.text(fresh.client().open(tower + "?step=3&x=1"), "tr[aria-current] th"))
                    .isEqualTo("3");
            assertThat(fresh.client().get("/stacking?input=271828").body()).contains("271828</textarea>");
            assertThat(fresh.client().get("/stacking").body()).doesNotContain("271828");
        }
    }

    @Test
    void theStyleSheetIsKeptForGoodOnlyUnderItsOwnVersion() {
        String current =
                app.open("/").<HtmlLink>querySelector("[rel=stylesheet]").getHrefAttribute();

        assertThat(header(app.get(current), "Cache-Control")).contains("immutable");
        assertThat(header(app.get("/static/app.css?v=old"), "Cache-Control")).isEqualTo("no-cache");
    }

    @Test
    void aStepLooksTheSameWhicheverWasAskedForFirst(@TempDir Path one, @TempDir Path other) {
        List<String> queries = new ArrayList<>();
        for (int step : new int[] {0, 1, 2, 20, 21, 22, 41, 60, 61, 62, 63}) {
            for (String rest : List.of("", "&start=B", "&lang=ko", "&view=present", "&view=embed")) {
                queries.add("?step=" + step + rest);
            }
        }
        Map<String, String> forward = pages(one, queries);
        Collections.reverse(queries);

        assertThat(pages(other, queries)).isEqualTo(forward);
    }

    private static Map<String, String> pages(Path data, List<String> queries) {
        try (Running fresh = new Running("--data", data.toString(), "--public-url", "http://dice.test")) {
            String tower = fresh.client().submit(Inputs.randomTower(1, 63));
            Map<String, String> pages = new HashMap<>();
            queries.forEach(
                    query -> pages.put(query, fresh.client().get(tower + query).body()));
            return pages;
        }
    }

    @Test
    void aCachedPageNeverCarriesAnotherVisitorsQuery() {
        String unseen = app.submit(Inputs.randomTower(41, 7));

        assertThat(app.get(unseen + "?fbclid=mine").body())
                .doesNotContain("fbclid")
                .isEqualTo(app.get(unseen).body());
        assertThat(app.get(unseen).body()).contains("href=\"?lang=ko\"");
    }

    @Test
    void aCachedPageNeverCrossesHosts() {
        Client byName = new Client(app.root().replace("127.0.0.1", "localhost"));

        assertThat(app.get(route).body()).contains(app.url(route)).doesNotContain(byName.root());
        assertThat(byName.get(route).body()).contains(byName.url(route)).doesNotContain(app.root());
    }
}
