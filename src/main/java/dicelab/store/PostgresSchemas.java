package dicelab.store;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Checks that a connection is in the schema that was meant. PostgreSQL passes over one that is missing or forbidden
 * without a word, and Flyway would then make a new, empty store.
 *
 * @param setting the URL's {@code currentSchema}, if it has one
 */
record PostgresSchemas(
        Handle handle, String place, @Nullable String setting) {
    private static final Logger LOG = LoggerFactory.getLogger(PostgresSchemas.class);

    /** The schema exists, and this user may look into it. */
    void requireUsable() {
        String schema = meant();
        boolean usable = handle.select(
                        "SELECT has_schema_privilege(oid, 'USAGE') FROM pg_namespace WHERE nspname = ?", schema)
                .mapTo(Boolean.class)
                .findOne()
                .orElseThrow(() -> StoreException.unusable("store.open.no-schema", place, schema));
        if (!usable) {
            throw lacking("USAGE", schema);
        }
    }

    /** A new store may be made here: this user has the right, and no store in another schema was overlooked. */
    void requireFitForNewStore() {
        String schema = meant();
        List<String> others = handle.select("""
                        SELECT nspname FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace
                        WHERE relname IN ('entry', 'flyway_schema_history') AND nspname <> ?
                        GROUP BY nspname HAVING count(*) = 2 ORDER BY nspname
                        """, schema).mapTo(String.class).list();
        if (setting == null && !others.isEmpty()) {
            throw StoreException.unusable("store.open.other-schema", place, others.get(0), schema);
        }
        if (!handle.select("SELECT has_schema_privilege(?, 'CREATE')", schema)
                .mapTo(Boolean.class)
                .one()) {
            throw lacking("CREATE", schema);
        }
        if (!others.isEmpty()) {
            LOG.warn("Making a new, empty store in the schema {} of {}, beside that in {}.", schema, place, others);
        }
    }

    /** The first of a list, read as {@code search_path} reads it: in lower case unless it is quoted. */
    private String meant() {
        String first = setting == null ? "" : setting.split(",", -1)[0].strip();
        if (first.isEmpty() || first.contains("$user")) {
            return Optional.ofNullable(ask("SELECT current_schema()")).orElse("public");
        }
        return first.matches("\".+\"") ? first.substring(1, first.length() - 1) : first.toLowerCase(Locale.ROOT);
    }

    private StoreException lacking(String right, String schema) {
        return StoreException.unusable("store.open.no-grant", place, schema, right, ask("SELECT current_user"));
    }

    private String ask(String sql) {
        return handle.select(sql).mapTo(String.class).one();
    }
}
