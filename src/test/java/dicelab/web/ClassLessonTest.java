package dicelab.web;

import static dicelab.web.Client.text;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dicelab.Concurrently;
import dicelab.Eventually;
import dicelab.Inputs;
import dicelab.cli.Running;
import dicelab.web.Person.Room;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.htmlunit.html.DomElement;
import org.htmlunit.html.HtmlInput;
import org.htmlunit.html.HtmlPage;
import org.junit.jupiter.api.Test;

/** A lesson from its opening to its deletion, without JavaScript and by script. */
class ClassLessonTest {
    private final Client app = Running.shared();

    @Test
    void aWholeLessonWorksWithoutJavaScript() throws Exception {
        String result = app.submit(Person.ROUTE);
        HtmlPage teacher = click(click(app.open(result + "?step=0"), "#open-class"), "#open button");
        HtmlPage projector = teacher.getWebClient()
                .getPage(app.url(teacher.getElementById("projector").getAttribute("href")));
        String code = text(projector, "#code");
        HtmlPage ana = join(code.toLowerCase(Locale.ROOT), "Ana");
        HtmlPage bo = join(code, "Bo");
        assertThat(ana.getWebResponse().getContentAsString())
                .contains("http-equiv=\"refresh\" content=\"4; url=/j/" + code);

        ana = click(ana, "#next");
        assertThat(text(ana, ".away")).startsWith("The class is at step 0.");
        projector = click(projector, "#ask");
        ana = click((HtmlPage) ana.refresh(), "#face-east");
        assertThat(text(ana, "#progress")).contains("answer the rest");
        ana = click(ana, "#change-move");
        bo = click(click(click((HtmlPage) bo.refresh(), "#face-top"), "#change-move"), "#face-east");
        projector = (HtmlPage) projector.refresh();
        assertThat(text(projector, "#answered")).isEqualTo("2 of 2 answered");
        assertThat(projector.querySelectorAll("#bars, .right")).isEmpty();

        projector = click(projector, "#ask");
        ana = click(click((HtmlPage) ana.refresh(), "#face-west"), "#change-move");
        bo = click(click((HtmlPage) bo.refresh(), "#face-east"), "#change-move");
        projector = click(projector, "#reveal");
        assertThat(text(projector, "#meanings li")).startsWith("1 turned the die the other way");
        assertThat(text(projector, "#all-right b")).isEqualTo("0 → 1");
        assertThat(text(projector, "#bars .right")).contains("west").endsWith("0 → 1");

        bo = click(bo, "#face-west");
        assertThat(bo.getWebResponse().getStatusCode()).isEqualTo(409);
        assertThat(text(bo, "#problem")).contains("was not counted");
        assertThat(text(bo, "#headline")).endsWith("Partly right");
        assertThat(text((HtmlPage) ana.refresh(), "#headline")).endsWith("Right");
        assertThat(text(click(projector, "#next"), "#place")).isEqualTo("Step 1 of 3");

        teacher = teacher.getWebClient().getPage(teacher.getUrl());
        assertThat(text(teacher, "#grid tbody tr")).startsWith("Ana").endsWith("Partly right Right 1 / 2");
        assertThat(text(click(teacher, "#delete button"), ".notice")).contains("was deleted");
        assertThat(app.get("/j/" + code).statusCode()).isEqualTo(404);
    }

    @Test
    void aScriptVotesOnceUntilTheReveal() {
        Room room = Room.rolling(app);
        Person ana = room.join("Ana");
        assertThat(room.state().get("question").isNull()).isTrue();
        assertThat(room.vote(ana, 1, "west", "move")).isEqualTo(409);
        room.drive("ask");
        room.drive("ask");

        assertThat(room.vote(new Person(app), 1, "west", "move")).isEqualTo(403);
        assertThat(room.vote(ana, 1, "up", "move")).isEqualTo(400);
        assertThat(room.vote(ana, 1, "west", "")).isEqualTo(400);
        assertThat(room.vote(ana, 1, "east", "move")).isEqualTo(303);
        assertThat(ana.post(room.pupils(), "name", "Again").statusCode()).isEqualTo(303);
        assertThat(room.vote(ana, 1, "west", "move")).isEqualTo(303);
        room.drive("reveal");
        assertThat(room.vote(ana, 1, "east", "move")).isEqualTo(409);

        String result = room.state().get("result").asText();
        assertThat(room.answers())
                .containsExactly(
                        "\uFEFFname,question,result,step,right,start,guess,grade",
                        "Ana,1," + result + ",1,true,,west move,right");
        assertThat(room.state().toString())
                .contains("\"step\":0,\"question\":1,\"revealed\":true", "\"joined\":1,\"answered\":1");
        assertThat(ana.json(room.pupils() + "/state.json").has("answered")).isFalse();
    }

    @Test
    void everyVoteThatWasAcknowledgedIsCountedAndNoOther() throws Exception {
        Room room = Room.rolling(app);
        List<Person> pupils = Concurrently.run(30, number -> room.join("Same"));
        room.drive("ask");

        List<Integer> statuses = Concurrently.run(31, number -> {
            if (number == 30) {
                Eventually.holds(
                        "a vote is in", () -> room.state().get("answered").asInt() > 0);
                room.drive("reveal");
                return 409;
            }
            return room.vote(pupils.get(number), 1, "west", "move");
        });

        assertThat(statuses).containsOnly(303, 409);
        assertThat(room.answers()).doesNotHaveDuplicates().hasSize(1 + Collections.frequency(statuses, 303));
    }

    @Test
    void aWaitingPhoneHearsOfAStepButNotOfAVote() throws Exception {
        Room room = Room.rolling(app);
        Person ana = room.join("Ana");
        room.drive("ask");
        try (Wire phone = new Wire(
                app, "GET", room.pupils() + "/state.json?after=" + room.state().get("version"), "Connection: close")) {
            room.vote(ana, 1, "west", "move");
            room.drive("go", "to", "last");

            assertThat(phone.status()).isEqualTo(200);
            assertThat(new String(phone.content(1000), UTF_8)).contains("\"step\":3,\"question\":null");
        }
        assertThat(room.script().post(room.teacher() + "/ask").statusCode()).isEqualTo(409);
    }

    @Test
    void theTeacherRenamesRemovesAndClosesJoining() throws Exception {
        Room room = Room.rolling(app);
        Person ana = room.join("Ana");
        Person bo = room.join("ana");
        room.drive("ask");
        room.vote(ana, 1, "west", "move");
        room.vote(bo, 1, "west", "move");

        HtmlPage teacher = click(click(app.open(room.teacher()), "#joining"), "#grid .danger");
        assertThat(text(teacher, "#grid summary")).isEqualTo("ana (2)");
        teacher.<HtmlInput>querySelector("#grid [name=name]").setValue("Bo");
        click(teacher, "#grid button");

        assertThat(room.answers()).hasSize(2).last().asString().startsWith("Bo,1,");
        assertThat(room.vote(ana, 1, "west", "move")).isEqualTo(403);
        assertThat(ana.post(room.pupils(), "name", "Ana").statusCode()).isEqualTo(403);
        assertThat(bo.get(room.pupils()).body()).contains(">Bo<");
    }

    @Test
    void aSeatCodeTakesAPupilToAnotherDevice() throws Exception {
        Room room = Room.rolling(app);
        HtmlPage phone = join(room.state().get("code").asText(), "Ana");
        room.drive("joining", "open", "false");
        Person laptop = new Person(app);

        assertThat(laptop.post(room.pupils(), "seat", "2222-2222-2222-2222").statusCode())
                .isEqualTo(403);
        assertThat(laptop.post(room.pupils(), "seat", text(phone, "#seat-code").toLowerCase(Locale.ROOT))
                        .statusCode())
                .isEqualTo(303);
        assertThat(laptop.get(room.pupils()).body()).contains(">Ana<");
        assertThat(click(phone, "#leave").getElementById("join")).isNotNull();
        assertThat(room.state().get("joined").asInt()).isEqualTo(1);
    }

    @Test
    void aClassFollowsItsSetAndSoDoesNextTerms() throws Exception {
        String result = app.submit(Person.ROUTE);
        String items = result + "?step=2&code=python <b>First</b>\n/rolling/lesson#solution Second\n/rolling/mistakes/"
                + Inputs.ROLLING.catalogue().mistakes().get(0).id();
        String set = Client.header(app.post("/sets", "title", "Week 3", "items", items), "Location");
        Room room = Room.open(app, "title", "Spring", "set", set.substring("/s/".length()));
        HtmlPage phone = join(room.state().get("code").asText(), "Ana");
        assertThat(text(phone, "#caption")).isEqualTo("<b>First</b>");
        assertThat(text(phone, "#place")).isEqualTo("Step 2 of 3");
        assertThat(phone.querySelectorAll(".code-panel")).hasSize(1);

        HtmlPage teacher = app.open(room.teacher());
        HtmlPage projector = click(click(teacher.getWebClient().getPage(app.url(room.projector())), "#next"), "#next");
        assertThat(text(projector, "#caption")).isEqualTo("Second");
        assertThat(text((HtmlPage) phone.refresh(), "#slide"))
                .isEqualTo(text(projector, "#slide"))
                .contains("Python");
        assertThat(room.script().post(room.teacher() + "/ask").statusCode()).isEqualTo(409);
        teacher = click(teacher, "#item-3");
        assertThat(text(teacher, "#now h2")).isEqualTo(text((HtmlPage) phone.refresh(), "#headline"));

        room.drive("show", "link", app.url(result + "?step=1"));
        assertThat(room.state().get("step").asInt()).isEqualTo(1);
        assertThat(room.script()
                        .post(room.teacher() + "/show", "link", "/nowhere")
                        .statusCode())
                .isEqualTo(422);

        HtmlPage next = click(teacher, "#again button");
        assertThat(next.getUrl().getPath()).startsWith("/t/").isNotEqualTo(room.teacher());
        assertThat(text(next, "#items [aria-current]")).isEqualTo("1 <b>First</b>");
        assertThat(text(next, "#admission")).contains("0 joined");
        assertThat(app.post("/class", "title", "X", "set", "222222222222").statusCode())
                .isEqualTo(404);
    }

    @Test
    void theTeacherChangesTheStartAndShowsTheTotals() throws Exception {
        Room room = Room.open(
                app, "title", "Towers", "result", app.submit(Inputs.TOWER).substring("/r/".length()), "step", "1");
        Person ana = room.join("Ana");
        assertThat(ana.get(room.pupils()).body()).doesNotContain(">29<");

        click(click(app.open(room.teacher()), "#start-B"), "#totals");

        assertThat(room.state().toString()).contains("\"start\":\"B\",\"step\":1");
        assertThat(ana.get(room.pupils()).body()).contains(">29<");
        assertThat(room.script().post(room.teacher() + "/go", "to", "start-G").statusCode())
                .isEqualTo(400);
    }

    @Test
    void aShowThatCannotBeDoneChangesNothing() {
        Room room = Room.rolling(app);
        JsonNode before = room.state();
        String result = before.get("result").asText();
        String show = room.teacher() + "/show";

        assertThat(room.script().post(show, "result", result, "step", "4").statusCode())
                .isEqualTo(404);
        assertThat(room.script().post(show, "result", result, "step", "x").statusCode())
                .isEqualTo(400);
        assertThat(room.script().post(show, "result", result, "start", "A").statusCode())
                .isEqualTo(400);
        assertThat(room.script().post(show, "result", "222222222222").statusCode())
                .isEqualTo(404);
        assertThat(room.script().post(show).statusCode()).isEqualTo(400);
        assertThat(room.state()).isEqualTo(before);
    }

    private HtmlPage join(String code, String name) throws IOException {
        HtmlPage home = app.open("/");
        home.<HtmlInput>querySelector("#class-code").setValue(code);
        HtmlPage door = click(home, "#in-class form button");
        door.<HtmlInput>querySelector("#name").setValue(name);
        return click(door, "#join button");
    }

    private static HtmlPage click(HtmlPage page, String selector) throws IOException {
        return page.<DomElement>querySelector(selector).click();
    }
}
