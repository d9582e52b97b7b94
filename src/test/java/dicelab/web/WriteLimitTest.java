package dicelab.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dicelab.Concurrently;
import dicelab.Inputs;
import dicelab.cli.Running;
import dicelab.web.http.HttpError;
import dicelab.web.http.WriteLimit;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WriteLimitTest {

    @Test
    void letsAWholeSchoolThroughAndThenKeepsTheText(@TempDir Path folder) throws Exception {
        try (Running server = new Running("--data", folder.toString())) {
            Client app = server.client();
            String path = app.submit(Inputs.TOWER);
            Concurrently.run(4, thread -> {
                for (int i = 0; i < 300; i++) {
                    app.submit(Inputs.randomTower(300L * thread + i, 5));
                }
                return thread;
            });

            HttpResponse<String> refused =
                    Concurrently.run(4, thread -> sendUntilRefused(app)).get(0);

            assertThat(refused.statusCode()).isEqualTo(429);
            assertThat(Client.header(refused, "Retry-After")).isEqualTo("60");
            assertThat(refused.body()).contains(Inputs.ROUTE + "</textarea>");
            assertThat(app.get(path).statusCode()).isEqualTo(200);
            String body = "input=" + Inputs.ROUTE;
            try (Wire forwarded = new Wire(
                    app,
                    "POST",
                    "/",
                    "X-Forwarded-For: 192.0.2.1",
                    "Content-Type: " + Client.FORM,
                    "Content-Length: " + body.length())) {
                forwarded.send(body);
                assertThat(forwarded.status()).isEqualTo(429);
            }
        }
    }

    @Test
    void countsEachAddressAndEachMinuteApart() {
        AtomicLong now = new AtomicLong();
        WriteLimit limit = new WriteLimit(now::get);
        for (int i = 0; i < WriteLimit.A_MINUTE; i++) {
            limit.count("a");
        }

        now.set(Duration.ofSeconds(59).toNanos());
        assertThatThrownBy(() -> limit.count("a")).isInstanceOf(HttpError.class);
        assertThatCode(() -> limit.count("b")).doesNotThrowAnyException();
        now.set(Duration.ofSeconds(60).toNanos());
        assertThatCode(() -> limit.count("a")).doesNotThrowAnyException();
    }

    private static HttpResponse<String> sendUntilRefused(Client app) {
        HttpResponse<String> reply = app.post("/", "input", Inputs.ROUTE);
        for (int i = 0; i < WriteLimit.A_MINUTE && reply.statusCode() == 303; i++) {
            reply = app.post("/", "input", Inputs.ROUTE);
        }
        return reply;
    }
}
