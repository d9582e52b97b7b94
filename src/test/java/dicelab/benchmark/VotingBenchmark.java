package dicelab.benchmark;

import com.fasterxml.jackson.databind.JsonNode;
import dicelab.Concurrently;
import dicelab.web.Client;
import dicelab.web.Person;
import dicelab.web.Person.Room;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** 300 phones that follow and vote, in one class and then in ten. Each waits for its page, as the page's script does. */
record VotingBenchmark(Path folder, Results results) {
    private static final int PHONES = 300;
    private static final int WARM_UP_STEPS = 2;
    private static final int STEPS = 5;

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
        List<Person> phones =
                Concurrently.run(PHONES, phone -> rooms.get(phone % classes).join("Pupil " + phone));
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
        List<Integer> statuses = Concurrently.run(
                PHONES, phone -> rooms.get(phone % classes).vote(phones.get(phone), 1, "west", "move"));
        double seconds = (System.nanoTime() - start) / 1e9;
        int counted = rooms.stream().mapToInt(room -> room.answers().size() - 1).sum();
        boolean all = counted == PHONES && Collections.frequency(statuses, 303) == PHONES;
        results.add(name + ": 300 votes at once", "all counted", all, "%d counted, in %.1f s", counted, seconds);
    }

    /** For each phone, the milliseconds from before the teachers' requests until it has the new page. */
    private static List<Double> step(List<Room> rooms, List<Person> phones, int step) throws Exception {
        List<JsonNode> states = rooms.stream().map(Room::state).toList();
        List<Long> times = Concurrently.run(PHONES + rooms.size(), thread -> {
            Room room = rooms.get(thread % rooms.size());
            JsonNode state = states.get(thread % rooms.size());
            if (thread >= PHONES) {
                Thread.sleep(SETTLING_MILLIS);
                long sent = System.nanoTime();
                room.drive("show", "result", state.get("result").asText(), "step", Integer.toString(step));
                return sent;
            }
            String page = phones.get(thread)
                    .get(room.pupils() + "?after=" + state.get("version"))
                    .body();
            long arrived = System.nanoTime();
            if (!page.contains("data-step=\"" + step + "\"")) {
                throw new IllegalStateException("A phone got another page than that of step " + step);
            }
            return arrived;
        });
        long first = Collections.min(times.subList(PHONES, times.size()));
        return times.subList(0, PHONES).stream()
                .map(time -> (time - first) / 1e6)
                .toList();
    }
}
