package dicelab.web;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** Tests in a real browser. Each starts afresh, and holds that the console is clean and no other host was asked. */
public abstract class InChromium {
    protected static Chromium chromium;

    /** Started by the first test, so that where Chromium is missing every test is counted as skipped. */
    @BeforeEach
    void startOrReset() {
        if (chromium == null) {
            chromium = new Chromium();
        }
        chromium.reset();
    }

    @AfterEach
    void nothingWentWrongOrElsewhere() {
        if (chromium != null) {
            assertThat(chromium.consoleErrors())
                    .filteredOn(error -> !isExpected(error))
                    .isEmpty();
            assertThat(chromium.requestedUrls()).allMatch(url -> url.startsWith("http://127.0.0.1:"));
        }
    }

    /** The console calls any status from 400 an error, even where it is the subject of the test. */
    protected boolean isExpected(String error) {
        return false;
    }

    @AfterAll
    static void stop() {
        if (chromium != null) {
            chromium.close();
            chromium = null;
        }
    }
}
