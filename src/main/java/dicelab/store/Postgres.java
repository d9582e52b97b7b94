package dicelab.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.net.URLDecoder;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Properties;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/**
 * A store in PostgreSQL. The driver, the pool and Flyway all quote the URL when something fails, so they never see the
 * whole of it: its parameters, the password among them, are handed over apart.
 */
final class Postgres implements Engine {
    private static final String HOST = "([\\w.-]+|\\[[0-9a-fA-F:.]+])(:[0-9]{1,5})?";

    /** Strict, so that a password in the wrong place is refused rather than quoted as a host's or database's name. */
    private static final Pattern ADDRESS =
            Pattern.compile("jdbc:postgresql:(//" + HOST + "(," + HOST + ")*/)?[^/:@&;=\\s]*");

    private final String address;
    private final Properties parameters = new Properties();

    private Postgres(String address) {
        this.address = address;
        parameters.setProperty("ApplicationName", "dicelab");
        // In seconds. Left alone, the driver waits for ever on a server that has gone silent.
        parameters.setProperty("connectTimeout", "3");
        parameters.setProperty("socketTimeout", "10");
        // The detail of a server's error may quote a person's input.
        parameters.setProperty("logServerErrorDetail", "false");
    }

    static Postgres at(String url) {
        String[] addressAndQuery = url.split("\\?", 2);
        if (!ADDRESS.matcher(addressAndQuery[0]).matches()) {
            throw StoreException.unusable("store.settings.url");
        }
        Postgres postgres = new Postgres(addressAndQuery[0]);
        if (addressAndQuery.length == 2) {
            Pattern.compile("&").splitAsStream(addressAndQuery[1]).forEach(postgres::set);
        }
        return postgres;
    }

    private void set(String parameter) {
        String[] nameAndValue = parameter.split("=", 2);
        String value = nameAndValue.length == 2 ? nameAndValue[1] : "";
        // As in user=me;password=secret, which the server would quote as the name of an unknown user.
        if (!nameAndValue[0].endsWith("password")
                && value.toLowerCase(Locale.ROOT).contains("password=")) {
            throw StoreException.unusable("store.settings.url");
        }
        try {
            parameters.setProperty(nameAndValue[0], URLDecoder.decode(value, UTF_8));
        } catch (IllegalArgumentException e) {
            throw StoreException.unusable("store.settings.url");
        }
    }

    @Override
    public String place() {
        return address;
    }

    @Override
    public boolean holdsStore() throws SQLException {
        try (HikariDataSource source = smallPool()) {
            Jdbi.create(source).useHandle(handle -> schemas(handle).requireUsable());
            return Schema.isIn(source, this);
        }
    }

    private HikariDataSource smallPool() {
        HikariConfig config = connection(() -> {});
        config.setMaximumPoolSize(2);
        return new HikariDataSource(config);
    }

    private PostgresSchemas schemas(Handle handle) {
        return new PostgresSchemas(handle, address, parameters.getProperty("currentSchema"));
    }

    @Override
    public List<Path> files() {
        return List.of();
    }

    @Override
    public boolean owns(Path path) {
        return false;
    }

    @Override
    public void prepare() {
        // Making the database, the schema and their owner is the administrator's job.
        try (HikariDataSource source = smallPool()) {
            Jdbi.create(source).useHandle(handle -> schemas(handle).requireFitForNewStore());
        }
    }

    @Override
    public HikariConfig connection(Runnable check) {
        HikariConfig pool = new HikariConfig();
        // A servlet container does not find a driver inside a WAR by itself.
        pool.setDriverClassName("org.postgresql.Driver");
        pool.setJdbcUrl(address);
        pool.setDataSourceProperties(parameters);
        return pool;
    }

    @Override
    public int writers() {
        return 4;
    }

    @Override
    public String sizeQuery() {
        return ClassRow.TABLES.keySet().stream()
                .map(table -> " + pg_total_relation_size('" + table + "')")
                .collect(Collectors.joining("", "SELECT pg_total_relation_size('entry')", ""));
    }

    @Override
    public Optional<DatabaseFault> faultOf(SQLException error) {
        return switch (String.valueOf(error.getSQLState())) {
            case "53100" -> Optional.of(DatabaseFault.DISK_FULL);
            // Corrupt data, a corrupt index, a missing table, a missing column.
            case "XX001", "XX002", "42P01", "42703" -> Optional.of(DatabaseFault.DAMAGED);
            // No password, an unknown user, a wrong password, no such database, no such schema, no right to it.
            case "08004", "28000", "28P01", "3D000", "3F000", "42501" -> Optional.of(DatabaseFault.REFUSED);
            default -> Optional.empty();
        };
    }
}
