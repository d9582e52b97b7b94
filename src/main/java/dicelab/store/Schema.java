package dicelab.store;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.Set;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.MigrationInfo;

/** The tables. One set of migrations makes them on both engines. */
final class Schema {
    private static final String HISTORY = "flyway_schema_history";

    private Schema() {}

    /** Whether the database has our tables. It only reads, and throws if they are another program's or too new. */
    static boolean isIn(DataSource source, Engine engine) throws SQLException {
        Set<String> tables = tablesOf(source);
        if (tables.isEmpty()) {
            return false;
        }
        if (!tables.contains(HISTORY)) {
            throw StoreException.unusable("store.open.foreign", engine.place());
        }
        MigrationInfo[] applied = flyway(source).info().applied();
        for (MigrationInfo migration : applied) {
            if (!migration.getState().isResolved()) {
                throw StoreException.unusable(
                        "store.open.newer", engine.place(), String.valueOf(migration.getVersion()));
            }
            if (!migration.isChecksumMatching()) {
                throw StoreException.unusable("store.open.foreign", engine.place());
            }
        }
        if (applied.length > 0 && !tablesOf(source).contains("entry")) {
            throw DatabaseFault.DAMAGED.at(engine, "no such table: entry");
        }
        return applied.length > 0;
    }

    /** Nodes that start together take turns: on PostgreSQL, Flyway holds a lock. */
    static void migrate(DataSource source) {
        flyway(source).migrate();
    }

    private static Flyway flyway(DataSource source) {
        return Flyway.configure(Schema.class.getClassLoader())
                .dataSource(source)
                .table(HISTORY)
                .locations("classpath:dicelab/store/migrations")
                .failOnMissingLocations(true)
                .loggers("slf4j")
                .load();
    }

    private static Set<String> tablesOf(DataSource source) throws SQLException {
        Set<String> names = new HashSet<>();
        try (Connection connection = source.getConnection();
                ResultSet tables =
                        connection.getMetaData().getTables(null, connection.getSchema(), "%", new String[] {"TABLE"})) {
            while (tables.next()) {
                names.add(tables.getString("TABLE_NAME"));
            }
        }
        return names;
    }
}
