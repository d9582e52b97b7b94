package dicelab.text;

import dicelab.Resources;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Finds the wording of a key. A key names its own file: {@code a.b.c} is in {@code a/b_en.properties}, beside the
 * templates or else among the resources. Files load on first use, so a command pays only for what it says.
 */
final class Wordings {
    private static final List<String> FOLDERS = List.of("/webapp/WEB-INF/templates/", "/dicelab/");
    private static final Map<String, Wording> KOREAN = new ConcurrentHashMap<>();
    private static final Map<String, Wording> ENGLISH = new ConcurrentHashMap<>();

    private Wordings() {}

    static @Nullable Wording find(String key, Language language) {
        Map<String, Wording> loaded = language == Language.KO ? KOREAN : ENGLISH;
        Wording wording = loaded.get(key);
        if (wording == null) {
            Properties file = fileOf(key, language);
            for (String name : file.stringPropertyNames()) {
                loaded.putIfAbsent(name, new Wording(file.getProperty(name), language));
            }
            wording = loaded.get(key);
        }
        return wording;
    }

    private static Properties fileOf(String key, Language language) {
        Properties file = new Properties();
        String[] parts = key.split("\\.", 3);
        if (parts.length < 3) {
            return file;
        }
        String name = parts[0] + "/" + parts[1] + "_" + language.code() + ".properties";
        try {
            for (String folder : FOLDERS) {
                file.load(new StringReader(Resources.text(folder + name).orElse("")));
            }
            return file;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
