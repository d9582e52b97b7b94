package dicelab.store;

import dicelab.store.StoreException.Reason;
import dicelab.text.Message;
import java.sql.SQLException;

/** The ways in which a database fails, and how the errors of the libraries are put into these words. */
enum DatabaseFault {
    DISK_FULL(Reason.FULL, "store.fault.disk-full"),
    DAMAGED(Reason.UNUSABLE, "store.fault.damaged"),
    REFUSED(Reason.UNUSABLE, "store.fault.refused"),
    DOWN(Reason.DOWN, "store.fault.down");

    private final Reason reason;
    private final String key;

    DatabaseFault(Reason reason, String key) {
        this.reason = reason;
        this.key = key;
    }

    /** Reads the innermost SQL error: the pool, Jdbi and Flyway each wrap the driver's in their own. */
    static StoreException explain(Engine engine, Exception error) {
        Throwable telling = error;
        for (Throwable cause = error; cause != null; cause = cause.getCause()) {
            if (cause instanceof SQLException) {
                telling = cause;
            }
        }
        DatabaseFault fault =
                telling instanceof SQLException sql ? engine.faultOf(sql).orElse(DOWN) : REFUSED;
        return fault.at(engine, String.valueOf(telling.getMessage()));
    }

    /** The library's own exception is left behind, since Jdbi's quotes the values bound: a person's input. */
    StoreException at(Engine engine, String detail) {
        String line = detail.strip().replaceAll("\\s+", " ");
        return new StoreException(reason, Message.of(key, engine.place(), line));
    }
}
