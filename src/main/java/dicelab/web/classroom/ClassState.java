package dicelab.web.classroom;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dicelab.classroom.Classroom;
import dicelab.store.StoredClass;
import dicelab.store.StoredClass.Shown;
import dicelab.web.http.Reply;
import dicelab.web.site.PageRequest;

/** A class's state for scripts, and the wait for a later one, which pages share. */
final class ClassState {
    private static final ObjectMapper JSON = new ObjectMapper();

    private ClassState() {}

    /** How many have joined, and how many of them have answered every part of the question on show. */
    record Attendance(int joined, int answered) {

        static Attendance of(Classroom room) {
            Integer question = room.state().question();
            return room.read(rows -> new Attendance(rows.joined(), question == null ? 0 : rows.answered(question)));
        }
    }

    /** With {@code after=V}, postpones the route until the class has a later version, or the longest wait is over. */
    static void awaitVersion(PageRequest request, Classroom room) {
        await(request, room, Long.MAX_VALUE);
    }

    /** The same, but with {@code activity=A} a later join, vote or hand-in ends the wait too. */
    static void awaitActivity(PageRequest request, Classroom room) {
        await(request, room, request.query().number("activity").orElse(Long.MAX_VALUE));
    }

    static Reply forPupils(Classroom room) {
        return json(common(room.state()));
    }

    static Reply forTeacher(Classroom room) {
        Attendance attendance = Attendance.of(room);
        return json(common(room.state())
                .put("code", room.state().code())
                .put("joined", attendance.joined())
                .put("answered", attendance.answered())
                .put("activity", room.state().activity()));
    }

    private static void await(PageRequest request, Classroom room, long activity) {
        long version = request.query().number("after").orElse(-1);
        if (room.state().version() <= version && room.state().activity() <= activity) {
            request.waitOnce(() -> room.changeAfter(version, activity));
        }
    }

    private static ObjectNode common(StoredClass state) {
        Shown shown = state.shown();
        return JSON.createObjectNode()
                .put("version", state.version())
                .put("result", shown.result())
                .put("start", shown.start())
                .put("step", shown.step())
                .put("question", state.question())
                .put("revealed", state.revealed());
    }

    private static Reply json(ObjectNode state) {
        return Reply.of("application/json", state + "\n");
    }
}
