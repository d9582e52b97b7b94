package dicelab.store;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.Stream;
import org.jdbi.v3.core.Jdbi;

/** A new place for a store, which a test can also reach behind the store's back. */
public record Place(Path data, String database) {

    /** What to run a test on. */
    public enum On {
        SQLITE,
        POSTGRES;

        public Place in(Path folder) throws IOException, SQLException {
            return new Place(
                    folder, this == SQLITE ? null : PostgresServer.shared().newDatabase());
        }
    }

    public Store open() {
        return open(1024);
    }

    public Store open(long maxStoreMb) {
        return Store.open(new StoreSettings(data, database, maxStoreMb));
    }

    /** A command line, with the option that names this place added. */
    public String[] after(String... words) {
        List<String> option = database == null ? List.of("--data", data.toString()) : List.of("--database", database);
        return Stream.concat(Stream.of(words), option.stream()).toArray(String[]::new);
    }

    public void execute(String sql, Object... values) {
        jdbi().useHandle(handle -> handle.execute(sql, values));
    }

    public List<String> select(String sql) {
        return jdbi().withHandle(
                        handle -> handle.select(sql).mapTo(String.class).list());
    }

    public List<String> ids() {
        return select("SELECT id FROM entry");
    }

    private Jdbi jdbi() {
        return Jdbi.create(database == null ? "jdbc:sqlite:" + data.resolve("dicelab.db") : database);
    }
}
