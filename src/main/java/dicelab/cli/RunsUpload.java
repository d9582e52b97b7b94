package dicelab.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dicelab.diagnosis.kit.RunsFile;
import dicelab.text.Language;
import dicelab.text.Message;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;

/** Sends a program's runs to a Dice Lab, as the check-up page's form does. */
record RunsUpload(URI server, Language language) {
    private static final Duration CONNECT_LIMIT = Duration.ofSeconds(5);
    private static final Duration ANSWER_LIMIT = Duration.ofSeconds(30);
    private static final int SEE_OTHER = 303;

    /** An address as a teacher would write it on the board, with or without {@code http://}. */
    static RunsUpload to(String address, Language language) throws Failure {
        try {
            String url = address.contains("://") ? address : "http://" + address;
            URI server = new URI(url.replaceFirst("/*([?#].*)?$", "") + "/");
            if (server.getHost() != null
                    && server.getPort() <= 0xFFFF
                    && server.getScheme().matches("(?i)https?")) {
                return new RunsUpload(server, language);
            }
        } catch (URISyntaxException e) {
            // Refused below, with every other address that cannot be used.
        }
        throw new Failure(Exit.BAD_INPUT, Message.of("cli.test.server.bad-url", address));
    }

    /** Returns the diagnosis's link. */
    String send(RunsFile runs) throws Failure, InterruptedException {
        String boundary = UUID.randomUUID().toString();
        String head = "--" + boundary + "\r\nContent-Disposition: form-data; name=\"file\"; "
                + "filename=\"dicelab-runs.txt\"\r\nContent-Type: text/plain\r\n\r\n";
        HttpRequest request = HttpRequest.newBuilder(
                        server.resolve(runs.puzzle().id() + "/runs"))
                .timeout(ANSWER_LIMIT)
                .header("Accept-Language", language.code())
                .header("Content-Type", "multipart/form-data; boundary=" + boundary)
                .POST(HttpRequest.BodyPublishers.ofString(
                        head + new String(runs.bytes(), UTF_8) + "\r\n--" + boundary + "--\r\n"))
                .build();
        HttpClient client = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .connectTimeout(CONNECT_LIMIT)
                .build();
        try {
            // The body is not waited for, since the time limit ends with the headers.
            HttpResponse<InputStream> response = client.send(request, HttpResponse.BodyHandlers.ofInputStream());
            response.body().close();
            int status = response.statusCode();
            Optional<String> link = response.headers().firstValue("Location").filter(to -> to.contains("/c/"));
            if (status == SEE_OTHER && link.isPresent()) {
                return request.uri().resolve(link.get()).toASCIIString();
            }
            throw failure(reason(status), status);
        } catch (IOException | IllegalArgumentException e) {
            throw failure("unreachable", e.getClass().getSimpleName());
        }
    }

    private static String reason(int status) {
        return switch (status) {
            case 429, 503 -> "busy";
            case 507 -> "full";
            case 413, 422 -> "refused";
            default -> "foreign";
        };
    }

    private Failure failure(String reason, Object detail) {
        Message why = Message.of("cli.test.server." + reason, server.toString(), detail);
        return new Failure(Exit.FAILED, Message.of("cli.test.server.no-link", why));
    }
}
