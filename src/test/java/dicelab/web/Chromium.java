package dicelab.web;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dicelab.Programs;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.openqa.selenium.By;
import org.openqa.selenium.StaleElementReferenceException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.logging.LoggingPreferences;
import org.openqa.selenium.support.ui.WebDriverWait;

/** The Chromium on the PATH, headless. It takes a second to start, so share one in a class and {@link #reset} it. */
public final class Chromium implements AutoCloseable {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Duration PATIENCE = Duration.ofSeconds(20);

    /** Held so that its level lasts: Selenium warns about DevTools versions, whose typed API is not used here. */
    private static final Logger SELENIUM_LOG = Logger.getLogger("org.openqa.selenium");

    private final ChromeDriver driver;
    private final Optional<ProcessHandle> driverProcess;
    private final Map<String, String> mediaFeatures = new HashMap<>();
    private final List<String> errors = new ArrayList<>();
    private final List<String> requests = new ArrayList<>();

    /** Starts as a light 1366 × 768 screen. Naming both programs keeps Selenium from downloading its own. */
    public Chromium() {
        SELENIUM_LOG.setLevel(Level.SEVERE);
        // The shell is the same engine without the browser around it, and loads a page in half the time.
        ChromeOptions options = new ChromeOptions()
                .setBinary(Programs.require("chromium-headless-shell", "chromium", "chromium-browser")
                        .toFile())
                .addArguments("--headless", "--disable-gpu", "--disable-dev-shm-usage", "--no-first-run")
                .addArguments("--disable-background-networking", "--disable-component-update", "--disable-sync")
                // One renderer keeps its fonts and compiled scripts, where each test would start a new one.
                .addArguments("--renderer-process-limit=1", "--disable-site-isolation-trials");
        if ("root".equals(System.getProperty("user.name"))) {
            options.addArguments("--no-sandbox");
        }
        LoggingPreferences logs = new LoggingPreferences();
        logs.enable(LogType.BROWSER, Level.SEVERE);
        logs.enable(LogType.PERFORMANCE, Level.ALL);
        options.setCapability("goog:loggingPrefs", logs);
        ChromeDriverService service = new ChromeDriverService.Builder()
                .usingDriverExecutable(Programs.require("chromedriver").toFile())
                .build();
        driver = new ChromeDriver(service, options);
        driverProcess = ProcessHandle.current()
                .children()
                .filter(child -> child.info()
                        .commandLine()
                        .orElse("")
                        .contains("--port=" + service.getUrl().getPort()))
                .findFirst();
        reset();
    }

    public ChromeDriver driver() {
        return driver;
    }

    /** Goes back to a blank, light, laptop-sized page, and forgets cookies, errors and requests. */
    public void reset() {
        driver.get("about:blank");
        driver.executeCdpCommand("Network.clearBrowserCookies", Map.of());
        screen(1366, 768).dark(false).reducedMotion(false);
        readLogs();
        errors.clear();
        requests.clear();
    }

    public Chromium screen(int width, int height) {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
        return this;
    }

    public Chromium phone() {
        return screen(360, 740);
    }

    public Chromium dark(boolean dark) {
        return prefer("prefers-color-scheme", dark ? "dark" : "light");
    }

    public Chromium reducedMotion(boolean reduced) {
        return prefer("prefers-reduced-motion", reduced ? "reduce" : "no-preference");
    }

    public void open(String url) {
        driver.get(url);
    }

    public WebElement find(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    /** Runs the body of a function in the page, and gives what it returns. */
    public Object script(String body, Object... arguments) {
        return driver.executeScript(body, arguments);
    }

    /** Waits for something to become true, and fails with this description if it does not. */
    public void await(String what, BooleanSupplier condition) {
        new WebDriverWait(driver, PATIENCE, Duration.ofMillis(25))
                .withMessage(what)
                .ignoring(StaleElementReferenceException.class)
                .until(unused -> condition.getAsBoolean());
    }

    /** The console's errors since the last reset: exceptions, failed requests and breaches of the page's policy. */
    public List<String> consoleErrors() {
        readLogs();
        return List.copyOf(errors);
    }

    /** Every address that pages have asked a server for since the last reset. */
    public List<String> requestedUrls() {
        readLogs();
        return List.copyOf(requests);
    }

    /** The driver ends only the process that it started, which for Debian's shell is a script. */
    @Override
    public void close() {
        List<ProcessHandle> browser =
                driverProcess.stream().flatMap(ProcessHandle::descendants).toList();
        driver.quit();
        browser.forEach(ProcessHandle::destroy);
    }

    private Chromium prefer(String feature, String value) {
        mediaFeatures.put(feature, value);
        List<Map<String, String>> features = mediaFeatures.entrySet().stream()
                .map(entry -> Map.of("name", entry.getKey(), "value", entry.getValue()))
                .toList();
        driver.executeCdpCommand("Emulation.setEmulatedMedia", Map.of("features", features));
        return this;
    }

    /** The driver hands over each entry only once. */
    private void readLogs() {
        driver.manage().logs().get(LogType.BROWSER).forEach(entry -> errors.add(entry.getMessage()));
        for (LogEntry entry : driver.manage().logs().get(LogType.PERFORMANCE)) {
            JsonNode event = parse(entry.getMessage()).path("message");
            String url = event.at("/params/request/url").asText();
            if (event.path("method").asText().equals("Network.requestWillBeSent") && url.startsWith("http")) {
                requests.add(url);
            }
        }
    }

    private static JsonNode parse(String json) {
        try {
            return JSON.readTree(json);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
