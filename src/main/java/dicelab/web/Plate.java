package dicelab.web;

import dicelab.puzzle.Exhibit;
import dicelab.text.Message;

/** An exhibit as a template shows it: a figure in HTML, and its caption. */
record Plate(String figure, Message caption) {

    static Plate of(Exhibit exhibit, Visit visit) {
        return new Plate(exhibit.figure().apply(visit.language()).html(), exhibit.sentence());
    }
}
