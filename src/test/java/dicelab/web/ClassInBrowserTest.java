package dicelab.web;

import static org.assertj.core.api.Assertions.assertThat;

import dicelab.cli.Running;
import dicelab.web.Person.Room;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.interactions.Actions;

/** A teacher and three pupils at once, each in a window with a host name, and so with cookies, of its own. */
class ClassInBrowserTest {
    @TempDir
    Path data;

    private Chromium browser;

    @Test
    void aLessonSurvivesADroppedConnectionAndARestart() {
        Running server = new Running("--data", data.toString());
        try (Chromium chromium = new Chromium()) {
            browser = chromium;
            int port = server.port();
            Room room = Room.rolling(server.client());
            String teacher = window("teacher", port, room.teacher());
            String projector = window("teacher", port, room.projector());
            List<String> phones = Stream.of("ana", "bo", "cy")
                    .map(name -> join(name, port, room))
                    .toList();

            follow(room, projector, phones);
            askFromBehindTheCode(teacher, projector);
            vote(phones.get(0), "west");
            see(phones.get(0), "#progress", "Your vote is in");
            browser.driver().navigate().refresh();
            assertThat(browser.find("#face-west").getDomAttribute("aria-pressed"))
                    .isEqualTo("true");
            vote(phones.get(1), "east");
            see(projector, "#answered", "2 of 3 answered");

            see(phones.get(2), "#progress", "A tap is your vote");
            server.close();
            vote(phones.get(2), "east");
            see(phones.get(2), "#sign", "No connection");
            server = new Running("--data", data.toString(), "--port", Integer.toString(port));
            see(phones.get(2), "#progress", "Your vote is in");
            see(projector, "#answered", "3 of 3 answered");

            revealToAScrolledPhone(projector, phones.get(0));
            see(phones.get(2), "#headline", "Partly right");
            see(teacher, "#grid tfoot", "1/3");

            browser.find("#grid summary").click();
            browser.find("#grid .danger").click();
            see(phones.get(0), "#join", "Nickname");

            see(teacher, "#grid tfoot", "0/2");
            browser.script("document.getElementById('delete').requestSubmit()");
            see(teacher, ".door .notice", "deleted");
            assertThat(browser.consoleErrors()).allMatch(error -> error.contains("Failed to load resource"));
        } finally {
            server.close();
        }
    }

    /** The last phone is left looking around. */
    private void follow(Room room, String projector, List<String> phones) {
        see(projector, "#joined", "3 joined");
        press(Keys.ESCAPE, Keys.ARROW_RIGHT, Keys.ARROW_RIGHT, Keys.ARROW_LEFT);
        see(projector, "#place", "Step 1 of 3");
        press(Keys.HOME);
        browser.await(
                "the class is back at the start",
                () -> room.state().get("version").asInt() == 6);
        phones.forEach(phone -> see(phone, "#place", "Step 0 of 3"));
        browser.find("#next").click();
        see(phones.get(2), ".away", "The class is at step 0.");
    }

    private void askFromBehindTheCode(String teacher, String projector) {
        at(projector);
        browser.find(".big-qr summary").click();
        assertThat(browser.find("#invitation").isDisplayed()).isTrue();
        see(teacher, "#place", "Step 0 of 3");
        browser.find("#ask").click();
        see(projector, "#answered", "0 of 3 answered");
        assertThat(browser.find("#invitation").isDisplayed()).isFalse();
    }

    private void revealToAScrolledPhone(String projector, String phone) {
        at(phone);
        browser.script("document.body.style.paddingBottom = '200vh'; scrollTo(0, innerHeight)");
        at(projector);
        press("r");
        see(projector, "#meanings", "2 turned the die the other way");
        see(phone, "#headline", "Right");
        assertThat(browser.script("return document.getElementById('headline').getBoundingClientRect().top > -1"))
                .isEqualTo(true);
    }

    private String window(String person, int port, String path) {
        browser.driver().switchTo().newWindow(WindowType.WINDOW);
        browser.open("http://" + person + ".localhost:" + port + path);
        return browser.driver().getWindowHandle();
    }

    private String join(String name, int port, Room room) {
        String phone = window(name, port, room.pupils());
        browser.find("#name").sendKeys(name, Keys.ENTER);
        see(phone, "#place", "Step 0 of 3");
        return phone;
    }

    /** By script, since the choices may be drawn afresh between finding one and pressing it. */
    private void vote(String phone, String face) {
        see(phone, "#vote", "Which face");
        browser.script(
                "for (const id of arguments) document.getElementById(id).click()", "face-" + face, "change-move");
    }

    private void press(CharSequence... keys) {
        new Actions(browser.driver()).sendKeys(keys).perform();
    }

    private void at(String window) {
        browser.driver().switchTo().window(window);
    }

    private void see(String window, String selector, String text) {
        at(window);
        String read = "return document.querySelector(arguments[0])?.textContent ?? ''";
        browser.await(
                selector + " says " + text,
                () -> browser.script(read, selector).toString().contains(text));
    }
}
