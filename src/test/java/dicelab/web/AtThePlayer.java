package dicelab.web;

import dicelab.Inputs;
import dicelab.cli.Running;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/** Tests that drive the player. */
abstract class AtThePlayer extends InChromium {
    final Client app = Running.shared();
    final String route = app.submit(Inputs.ROUTE);

    void open(String path) {
        chromium.open(app.url(path));
        chromium.await("the player", () -> chromium.find("#play").isDisplayed());
    }

    static void press(Keys key, int step) {
        new Actions(chromium.driver()).sendKeys(key).perform();
        awaitStep(step);
    }

    static void awaitStep(int step) {
        chromium.await(
                "step " + step, () -> state().equals((step + " ").repeat(4).strip()));
    }

    /** The step according to the address, the picture, the table and the scrubber. */
    static String state() {
        return (String) chromium.script("""
                const find = (selector) => document.querySelector(selector);
                return [new URLSearchParams(location.search).get('step'), find('#picture').dataset.step,
                    find('tr[aria-current] th').textContent, find('#scrubber').value].join(' ');
                """);
    }
}
