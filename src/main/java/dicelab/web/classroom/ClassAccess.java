package dicelab.web.classroom;

import dicelab.classroom.ClassRefusal;
import dicelab.classroom.Classes;
import dicelab.classroom.Classroom;
import dicelab.classroom.GuessLimit;
import dicelab.classroom.Seat;
import dicelab.classroom.Secrets;
import dicelab.web.http.Reply;
import dicelab.web.http.Sender;
import dicelab.web.site.PageRequest;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Finds whose request this is. Each way of finding out also refuses a POST that another site's page sent. */
final class ClassAccess {
    private static final String SEAT = "seat-";
    private static final String PASS = "projector";
    private static final int MOST_SEATS = 8;

    private final Classes classes;
    private final GuessLimit guesses = new GuessLimit();

    ClassAccess(Classes classes) {
        this.classes = classes;
    }

    /** The class of {@code {key}}. Its pages name no referrer, and so their forms name no origin. */
    Classroom teacher(PageRequest request) {
        Classroom room = classes.withKey(request.variable("key")).orElseThrow(ClassRefusal::noClass);
        refuse(request.sender() == Sender.OTHER_SITE);
        trust(request, room);
        return room;
    }

    /** Notes that the class is in use from this request's address. */
    void trust(PageRequest request, Classroom room) {
        guesses.trust(request.client(), room);
    }

    /** The class of {@code {code}}, for a browser that the teacher's link has given its pass. */
    Classroom projector(PageRequest request) {
        requireOwnPage(request);
        Optional<Classroom> room = request.cookie(PASS)
                .flatMap(classes::withPass)
                .filter(found -> found.state().code().equals(Secrets.spelled(request.variable("code"))));
        room.ifPresent(found -> trust(request, found));
        return room.orElseThrow(() -> new ClassRefusal(ClassRefusal.Reason.FORBIDDEN, "no-pass"));
    }

    /** Someone at the class of {@code {code}}, who may not have joined. */
    record Visitor(Classroom room, Optional<Seat> seat) {}

    Visitor visitor(PageRequest request) {
        return visitor(request, request.variable("code"));
    }

    Visitor visitor(PageRequest request, String code) {
        requireOwnPage(request);
        Optional<Classroom> room = classes.withCode(code);
        Optional<Seat> seat = room.flatMap(found -> seatIn(found, request));
        seat.ifPresent(held -> trust(request, held.room()));
        return new Visitor(guesses.admit(request.client(), code, room), seat);
    }

    /** The pupil's seat in the class of {@code {code}}. */
    Seat pupil(PageRequest request) {
        return visitor(request).seat().orElseThrow(ClassRefusal::noSeat);
    }

    /** The classes that this browser has joined, latest first. */
    List<Seat> seats(PageRequest request) {
        List<String> names = new ArrayList<>(request.cookieNames());
        Collections.reverse(names);
        return names.stream()
                .filter(name -> name.startsWith(SEAT))
                .limit(MOST_SEATS)
                .flatMap(name ->
                        classes.withCode(name.substring(SEAT.length())).flatMap(room -> seatIn(room, request)).stream())
                .toList();
    }

    static Reply withSeat(PageRequest request, Seat seat, Reply reply) {
        Duration life = Duration.between(Instant.now(), seat.room().expires());
        String name = SEAT + seat.room().state().code();
        return reply.withHeader(
                "Set-Cookie",
                request.newCookie(name, seat.secret(), request.urls().base(), life));
    }

    static Reply withoutSeat(PageRequest request, Classroom room, Reply reply) {
        return reply.withHeader(
                "Set-Cookie",
                request.newCookie(SEAT + room.state().code(), "", request.urls().base(), Duration.ZERO));
    }

    /** For a school day, since a classroom's computer is shared. */
    static Reply withPass(PageRequest request, Classroom room, String key, Reply reply) {
        String path = request.urls().classes().projector(room.state().code());
        return reply.withHeader("Set-Cookie", request.newCookie(PASS, Secrets.passOf(key), path, Duration.ofHours(12)));
    }

    static void requireOwnPage(PageRequest request) {
        refuse(request.sender() != Sender.THIS_SITE);
    }

    private static void refuse(boolean foreign) {
        if (foreign) {
            throw new ClassRefusal(ClassRefusal.Reason.FORBIDDEN, "other-site");
        }
    }

    private static Optional<Seat> seatIn(Classroom room, PageRequest request) {
        return request.cookie(SEAT + room.state().code()).flatMap(room::seat);
    }
}
