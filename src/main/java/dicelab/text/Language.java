package dicelab.text;

import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A language in which every message exists. */
public enum Language {
    KO(Locale.KOREAN),
    EN(Locale.ENGLISH);

    private final Locale locale;

    Language(Locale locale) {
        this.locale = locale;
    }

    /** The language with this two-letter code, if we speak it. */
    public static Optional<Language> of(@Nullable String code) {
        for (Language language : values()) {
            if (language.code().equals(code)) {
                return Optional.of(language);
            }
        }
        return Optional.empty();
    }

    /** The language for a terminal: that of the user's locale, or else English. */
    public static Language ofSystem() {
        return of(Locale.getDefault().getLanguage()).orElse(EN);
    }

    public String code() {
        return locale.getLanguage();
    }

    public Locale locale() {
        return locale;
    }
}
