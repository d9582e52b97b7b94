package dicelab.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.MissingResourceException;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Finds the wording of a key. A key names its own file: {@code rolling.steps.blocked} is in {@code
 * rolling/steps_en.properties}, beside the templates. Files load on first use, so a command pays only for what it says.
 */
final class Wordings {
    private static final String FOLDER = "/webapp/WEB-INF/templates/";
    private static final Map<String, Wording> KOREAN = new ConcurrentHashMap<>();
    private static final Map<String, Wording> ENGLISH = new ConcurrentHashMap<>();

    private Wordings() {}

    static Wording find(String key, Language language) {
        Map<String, Wording> loaded = language == Language.KO ? KOREAN : ENGLISH;
        Wording wording = loaded.get(key);
        if (wording == null) {
            Properties file = fileOf(key, language);
            for (String name : file.stringPropertyNames()) {
                loaded.putIfAbsent(name, new Wording(file.getProperty(name), language));
            }
            wording = loaded.get(key);
        }
        if (wording == null) {
            throw new MissingResourceException("No message " + key + " in " + language, FOLDER, key);
        }
        return wording;
    }

    private static Properties fileOf(String key, Language language) {
        Properties file = new Properties();
        String[] parts = key.split("\\.", 3);
        if (parts.length < 3) {
            return file;
        }
        String path = FOLDER + parts[0] + "/" + parts[1] + "_" + language.code() + ".properties";
        // Asking the class would first open every module of the JDK to look there.
        try (InputStream in = Wordings.class.getModule().getResourceAsStream(path)) {
            if (in != null) {
                file.load(new InputStreamReader(in, StandardCharsets.UTF_8));
            }
            return file;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
