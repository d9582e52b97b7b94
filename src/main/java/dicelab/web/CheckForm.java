package dicelab.web;

import dicelab.input.Decoder;
import dicelab.input.Refusal;
import dicelab.store.Kind;
import dicelab.text.Message;
import dicelab.web.StoredOutputs.Output;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Takes an output to the link of its diagnosis, or brings the form back with the person's text and what is wrong. */
record CheckForm(Site site) {

    Reply submit(Visit visit) {
        String id = Links.canonical(visit.variable("id"));
        Submission sent = Submission.of(visit.form(), "output");
        try {
            String puzzle = site.links().solution(id).input().puzzleId();
            return save(visit, puzzle, List.of(new Output(id, Decoder.text(sent.bytes()))));
        } catch (Refusal refusal) {
            return again(visit, id, sent, Map.of("refusal", refusal)).withStatus(Reply.REFUSED);
        } catch (Problem problem) {
            return again(visit, id, sent, Map.of("problem", problem.message())).withStatus(problem.status());
        }
    }

    /** Stores one program's outputs, and sends the browser on to their diagnosis. */
    Reply save(Visit visit, String puzzle, List<Output> outputs) throws Refusal {
        return visit.redirect("/c/" + site.links().save(visit, Kind.DIAGNOSIS, puzzle, StoredOutputs.write(outputs)));
    }

    private Reply again(Visit visit, String id, Submission sent, Map<String, Object> why) {
        Map<String, Object> model = new HashMap<>(why);
        model.put("path", visit.base() + "/r/" + id);
        model.put("outputEcho", sent.echo());
        return site.templates().page(visit, "diagnosis/again", Message.of("diagnosis.check.again"), model);
    }
}
