package dicelab.rolling.cases;

import dicelab.die.Direction;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;

/** Something that a command may do, and on which a program may therefore fail. */
record RouteEvent(String id, Predicate<RouteWalk.Move> happens) {
    /** The general before the particular. */
    static final List<RouteEvent> ALL = all();

    private static List<RouteEvent> all() {
        List<RouteEvent> all = new ArrayList<>();
        all.add(new RouteEvent("blocked", RouteWalk.Move::blocked));
        all.add(new RouteEvent("blockedSouthOrEast", move -> move.blocked() && move.outward()));
        all.add(new RouteEvent("blockedNorthOrWest", move -> move.blocked() && !move.outward()));
        all.add(new RouteEvent("blockedNorthOrSouth", move -> move.blocked() && move.vertical()));
        all.add(new RouteEvent("blockedEastOrWest", move -> move.blocked() && !move.vertical()));
        all.add(roll("rolls", move -> true));
        all.add(roll("rollsNorthOrSouth", RouteWalk.Move::vertical));
        all.add(roll("rollsEastOrWest", move -> !move.vertical()));
        all.add(roll("ontoZero", move -> move.found() == 0));
        all.add(roll("ontoNumber", move -> move.found() != 0));
        all.add(roll("revisits", RouteWalk.Move::revisits));
        all.add(roll("ontoCleared", RouteWalk.Move::cleared));
        all.add(roll("ontoCopy", move -> move.revisits() && move.found() != 0));
        all.add(roll("copiesNumber", move -> move.found() == 0 && move.held() != 0));
        all.add(roll("replacesNumber", move -> move.found() != 0 && move.held() != 0));
        for (Direction way : Direction.values()) {
            String name = way.name().toLowerCase(Locale.ROOT);
            String capital = way.name().charAt(0) + name.substring(1);
            all.add(new RouteEvent("commands" + capital, move -> move.command() == way));
            all.add(new RouteEvent("blocked" + capital, move -> move.blocked() && move.command() == way));
            all.add(roll("rolls" + capital, move -> move.command() == way));
            all.add(roll(name + "OntoZero", move -> move.command() == way && move.found() == 0));
            all.add(roll(name + "OntoNumber", move -> move.command() == way && move.found() != 0));
            all.add(roll(name + "ToEdge", move -> move.command() == way && move.reachesEdge()));
        }
        all.add(roll("backToStart", RouteWalk.Move::backToStart));
        all.add(roll("ontoNine", move -> move.found() == 9));
        all.add(roll("ontoEqual", move -> move.found() != 0 && move.found() == move.held()));
        return List.copyOf(all);
    }

    private static RouteEvent roll(String id, Predicate<RouteWalk.Move> kind) {
        return new RouteEvent(id, move -> !move.blocked() && kind.test(move));
    }
}
