package dicelab.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dicelab.Concurrently;
import dicelab.web.Client;
import dicelab.web.Person;
import dicelab.web.Person.Room;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;

/** 300 phones that follow and vote, in one class and then in ten. Each waits for its page, as the page's script does. */
record VotingBenchmark(Path folder, Results results) {
    private static final int PHONES = 300;
    private static final int WARM_UP_STEPS = 2;
    private static final int STEPS = 5;
    private static final int PATIENCE_MILLIS = 30_000;

    /** Long enough for every phone to be waiting before the step is taken. */
    private static final int SETTLING_MILLIS = 1000;

    void run() throws Exception {
        try (Server server = Server.start(folder.resolve("voting"))) {
            lesson(server.app(), 1, "One class of 300");
            lesson(server.app(), 10, "Ten classes of 30");
        }
    }

    private void lesson(Client app, int classes, String name) throws Exception {
        List<Room> rooms =
                Stream.generate(() -> Room.rolling(app)).limit(classes).toList();
        List<Person> phones = IntStream.range(0, PHONES)
                .mapToObj(phone -> rooms.get(phone % classes).join("Pupil " + phone))
                .toList();
        List<Double> millis = new ArrayList<>();
        for (int round = 1; round <= WARM_UP_STEPS + STEPS; round++) {
            List<Double> taken = step(rooms, phones, round % 2);
            if (round > WARM_UP_STEPS) {
                millis.addAll(taken);
            }
        }
        Collections.sort(millis);
        double slow = millis.get(millis.size() * 99 / 100);
        results.add(name + ": a step reaches 99% of the phones", "1 s", slow <= 1000, "%.0f ms", slow);

        rooms.forEach(room -> room.drive("ask"));
        long start = System.nanoTime();
        List<Socket> votes = new ArrayList<>();
        for (int phone = 0; phone < PHONES; phone++) {
            votes.add(send(
                    phones.get(phone),
                    "POST " + rooms.get(phone % classes).pupils() + "/vote",
                    "question=1&face=west&change=move"));
        }
        int acknowledged = 0;
        for (Socket socket : votes) {
            try (socket) {
                acknowledged +=
                        new String(socket.getInputStream().readAllBytes(), UTF_8).startsWith("HTTP/1.1 303") ? 1 : 0;
            }
        }
        double seconds = (System.nanoTime() - start) / 1e9;
        int counted = rooms.stream().mapToInt(room -> room.answers().size() - 1).sum();
        boolean all = counted == PHONES && acknowledged == PHONES;
        results.add(name + ": 300 votes at once", "all counted", all, "%d counted, in %.1f s", counted, seconds);
    }

    /**
     * For each phone, the milliseconds from before the first teacher's request until it has the new page. Plain sockets,
     * read in turn by one thread, leave the cores to the server, and can only make a time too long.
     */
    private static List<Double> step(List<Room> rooms, List<Person> phones, int step) throws Exception {
        List<JsonNode> states = rooms.stream().map(Room::state).toList();
        List<Socket> waiting = new ArrayList<>();
        for (int phone = 0; phone < PHONES; phone++) {
            int room = phone % rooms.size();
            waiting.add(send(
                    phones.get(phone),
                    "GET " + rooms.get(room).pupils() + "?after="
                            + states.get(room).get("version"),
                    ""));
        }
        Thread.sleep(SETTLING_MILLIS);
        long start = System.nanoTime();
        Concurrently.run(rooms.size(), room -> {
            rooms.get(room)
                    .drive("show", "result", states.get(room).get("result").asText(), "step", "" + step);
            return room;
        });
        List<Double> millis = new ArrayList<>();
        List<byte[]> replies = new ArrayList<>();
        for (Socket socket : waiting) {
            try (socket) {
                replies.add(socket.getInputStream().readAllBytes());
                millis.add((System.nanoTime() - start) / 1e6);
            }
        }
        for (byte[] reply : replies) {
            if (!page(reply).contains("data-step=\"" + step + "\"")) {
                throw new IllegalStateException("A phone got another page than that of step " + step);
            }
        }
        return millis;
    }

    private static Socket send(Person phone, String request, String form) throws IOException {
        URI server = URI.create(phone.app().root());
        Socket socket = new Socket(server.getHost(), server.getPort());
        socket.setSoTimeout(PATIENCE_MILLIS);
        String head = "%s HTTP/1.1\r\nHost: %s\r\nCookie: %s\r\nAccept-Encoding: gzip\r\nConnection: close\r\n"
                + "Content-Type: %s\r\nContent-Length: %d\r\n\r\n%s";
        Object seat = phone.cookies().entrySet().iterator().next();
        socket.getOutputStream()
                .write(head.formatted(request, server.getAuthority(), seat, Client.FORM, form.length(), form)
                        .getBytes(UTF_8));
        return socket;
    }

    private static String page(byte[] reply) throws IOException {
        int body = new String(reply, StandardCharsets.ISO_8859_1).indexOf("\r\n\r\n") + "\r\n\r\n".length();
        try (InputStream page = new GZIPInputStream(new ByteArrayInputStream(reply, body, reply.length - body))) {
            return new String(page.readAllBytes(), UTF_8);
        }
    }
}
