package dicelab.store;

import com.zaxxer.hikari.HikariConfig;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;

/** All that differs between the two kinds of database. Making one touches nothing. */
sealed interface Engine permits Sqlite, Postgres {

    static Engine of(StoreSettings settings) {
        String url = settings.database();
        if (url == null) {
            return Sqlite.inFolder(settings.data());
        }
        return url.startsWith(Sqlite.SCHEME) ? Sqlite.at(url) : Postgres.at(url);
    }

    /** Names the database in a message. It holds no password. */
    String place();

    /** Whether a store is there already. It changes nothing, and throws if what is there must not be used. */
    boolean holdsStore() throws SQLException;

    /** Whether a file, named by its real path, is part of the database. */
    boolean owns(Path path) throws IOException;

    /** Makes the place ready for a new store, or throws if none should be made there. */
    void prepare();

    /** The files that are open while it is in use, the database's own first and its log second. A server has none. */
    List<Path> files();

    /** How to connect. The check is run before each new connection to a file, and stops it by throwing. */
    HikariConfig connection(Runnable check);

    /** How many connections may write at once. */
    int writers();

    /** A query for the number of bytes that the store takes up. */
    String sizeQuery();

    /** What a driver's error means, unless it only means that the database does not answer. */
    Optional<DatabaseFault> faultOf(SQLException error);
}
