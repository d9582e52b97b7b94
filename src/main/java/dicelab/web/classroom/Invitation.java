package dicelab.web.classroom;

import dicelab.classroom.Classroom;
import dicelab.text.Message;
import dicelab.web.http.Reply;
import dicelab.web.result.QrCode;
import dicelab.web.site.ClassUrls;
import dicelab.web.site.PageRequest;

/**
 * How pupils get in.
 *
 * @param address where the code is typed, without the scheme that a phone would add itself
 * @param qrCode the URL of the picture
 * @param isPrivate whether other machines are sure not to reach it
 */
record Invitation(String code, String address, String qrCode, boolean isPrivate) {

    static Invitation of(PageRequest request, Classroom room) {
        ClassUrls urls = request.urls().classes();
        String code = room.state().code();
        String address = request.shareable(urls.join()).replaceFirst("^http://", "");
        return new Invitation(code, address, urls.pupil(code) + "/qr.svg", request.isPrivate());
    }

    static Reply qrCode(PageRequest request, Classroom room) {
        String link =
                request.shareable(request.urls().classes().pupil(room.state().code()));
        return Reply.of(
                Reply.SVG, QrCode.svg(link, Message.of("classroom.join.qr").in(request.language())));
    }
}
