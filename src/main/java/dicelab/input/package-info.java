/**
 * From the bytes that a person pasted to numbers with their lines, or to a refusal. {@code Paste} is the way in, and
 * the work is done in four layers.
 *
 * <ol>
 *   <li>Bytes to text: {@code Decoder} makes the {@code DecodedText}, with {@code FileKind} for what is not text.
 *   <li>Text to rows: {@code RowCursor} fills a {@code Row} from the {@code Tokenizer}. {@code Label} and {@code Note}
 *       read the words on either side of its numbers.
 *   <li>Rows to one input: a puzzle's {@code Grammar} asks {@code Numbers} for each value. {@code PastedNumbers}
 *       knows the layouts, and {@code InputRows} finds the rows that hold them.
 *   <li>Where the inputs are: {@code Search} makes a {@code CandidateInput} at each likely row. {@code RowsAbove} and {@code
 *       RowsBelow} judge what stands above and below, and {@code Skipped} tells it.
 * </ol>
 *
 * <p>{@code Grids} knows a broken grid, which has no header, by its look.
 *
 * <p>Stored text passes through none of these: {@code CanonicalNumbers} reads it strictly, for the same {@code Grammar}.
 */
@NullMarked
package dicelab.input;

import org.jspecify.annotations.NullMarked;
