package dicelab.operations;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dicelab.Concurrently;
import dicelab.Eventually;
import dicelab.cli.Running;
import dicelab.store.Place;
import dicelab.web.Person;
import dicelab.web.Person.Room;
import dicelab.web.Wire;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A class on either database: shared by two nodes, deleted, and expired. */
class ClassStorageTest {
    private static final List<String> TABLES = List.of("classroom", "pupil", "question", "vote", "hand_in");

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource(Place.On.class)
    void twoNodesServeOneClassAndDeletingItLeavesNoRow(Place.On engine) throws Exception {
        Place place = engine.in(folder);
        try (Running one = new Running(place.after());
                Running other = new Running(place.after())) {
            Room room = Room.rolling(one.client());
            List<Room> nodes = List.of(room, room.on(other.client()));
            List<Person> pupils =
                    Concurrently.run(12, number -> nodes.get(number % 2).join("Zebedee"));
            String waiting = room.pupils() + "/state.json?after=" + room.state().get("version");
            try (Wire phone = new Wire(other.client(), "GET", waiting, "Connection: close")) {
                room.drive("ask");
                assertThat(phone.status()).isEqualTo(200);
                assertThat(new String(phone.content(1000), UTF_8)).contains("\"question\":1");
            }

            assertThat(Concurrently.run(
                            24,
                            number -> room.vote(
                                    pupils.get(number / 2)
                                            .on(nodes.get(number % 2).script().app()),
                                    1,
                                    "west",
                                    "move")))
                    .containsOnly(303);
            nodes.get(1).drive("reveal");
            assertThat(room.vote(pupils.get(0), 1, "east", "move")).isEqualTo(409);
            assertThat(room.answers()).hasSize(13).doesNotHaveDuplicates();
            assertThat(place.select("SELECT id || key_hash FROM classroom").get(0))
                    .doesNotContain(room.teacher().substring("/t/".length()));
            assertThat(place.select("SELECT seat_hash FROM pupil"))
                    .doesNotContainAnyElementsOf(pupils.get(0).cookies().values());

            room.drive("delete");
            assertThat(other.client().get(room.teacher()).statusCode()).isEqualTo(404);
            assertNothingIsLeft(place);
            try (Stream<Path> files = Files.list(folder)) {
                for (Path file : files.toList()) {
                    assertThat(Files.readString(file, StandardCharsets.ISO_8859_1)
                                    .contains("Zebedee"))
                            .as("%s", file)
                            .isFalse();
                }
            }
        }
    }

    @ParameterizedTest
    @EnumSource(Place.On.class)
    void aClassOutlivesARestartButNotItsDays(Place.On engine) throws Exception {
        Place place = engine.in(folder);
        Room room;
        Person pupil;
        try (Running server = new Running(place.after())) {
            room = Room.rolling(server.client());
            pupil = room.join("Ana");
            room.drive("ask");
        }
        try (Running server = new Running(place.after("--class-days", "2"))) {
            assertThat(room.vote(pupil.on(server.client()), 1, "west", "move")).isEqualTo(303);
            place.execute(
                    "UPDATE classroom SET opened = opened - ?",
                    Duration.ofDays(2).toMillis());
            assertThat(server.client().get(room.teacher()).statusCode()).isEqualTo(404);
            assertThat(server.client().get(room.pupils()).statusCode()).isEqualTo(404);
        }
        try (Running unused = new Running(place.after("--class-days", "2"))) {
            Eventually.holds(
                    "the class is swept",
                    () -> place.select("SELECT id FROM classroom").isEmpty());
            assertNothingIsLeft(place);
        }
    }

    @Test
    void aFullClassSaysItsLimit() throws Exception {
        Place place = Place.On.SQLITE.in(folder);
        try (Running server = new Running(place.after())) {
            Room room = Room.rolling(server.client());
            String numbers = "WITH RECURSIVE n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n WHERE i < ?) ";
            place.execute(numbers + "INSERT INTO pupil SELECT id, -i, i, i FROM classroom, n", 499);
            place.execute(numbers + "INSERT INTO question SELECT id, i, result, NULL, 1 FROM classroom, n", 199);
            room.join("Last");
            room.drive("ask");
            room.drive("reveal");

            assertThat(server.client().post(room.pupils(), "name", "Late").body())
                    .contains("at most 500 pupils");
            assertThat(room.script().post(room.teacher() + "/ask").body()).contains("at most 200 questions");
        }
    }

    private static void assertNothingIsLeft(Place place) {
        assertThat(TABLES)
                .allSatisfy(table ->
                        assertThat(place.select("SELECT 1 FROM " + table)).isEmpty());
    }
}
