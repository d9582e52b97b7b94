package dicelab.paper;

import dicelab.die.Fold;
import dicelab.die.Square;
import dicelab.drawing.Figure;
import dicelab.drawing.FoldingNet;
import dicelab.drawing.PaperNet;
import dicelab.drawing.Tile;
import dicelab.text.Language;
import java.util.Comparator;
import java.util.function.Function;

/** A sheet as something to fold: on the screen, or out of paper. */
final class SheetModels {

    private SheetModels() {}

    /** With the colours that its steps end with. Of squares that lie apart, the largest piece folds. */
    static FoldingNet onScreen(Sheet sheet, Language language) {
        Fold fold = sheet.squares().stream()
                .map(start -> new Fold(sheet.shape(), start))
                .min(Comparator.comparingInt(piece -> piece.apart().size()))
                .orElseThrow();
        Function<Square, Tile> tiles = square -> {
            Tile face = fold.apart().contains(square) ? Tile.plain("", 0) : Faces.tile(fold.face(square));
            return sheet.numbered() ? Tile.plain(sheet.shortName(square), face.tint()) : face;
        };
        return new FoldingNet(fold, sheet.describe(language), tiles);
    }

    /** A net, upright so that it fits a page. Without numbers of its own it gets a die's: opposite faces add up to 7. */
    static Figure toCutOut(Sheet net, Language language) {
        Sheet upright = net.shape().columns() > net.shape().rows() + 1 ? net.turned() : net;
        Fold fold = upright.fold();
        Function<Square, Tile> tiles = square -> {
            int number = upright.numbered()
                    ? upright.number(square)
                    : fold.arrival(square).label();
            return Tile.plain(Integer.toString(number), Faces.tint(fold.face(square)));
        };
        return PaperNet.draw(fold, tiles, language);
    }
}
