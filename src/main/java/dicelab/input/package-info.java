/**
 * From the bytes that a person pasted to numbers with their lines, or to a refusal. {@code Paste} is the way in, and
 * the work is done in four layers.
 *
 * <ol>
 *   <li>Bytes to text: {@code Decoder}, with {@code FileKind} for what is not text.
 *   <li>Text to rows: {@code RowCursor} fills a {@code Row} from the {@code Tokenizer}. {@code Label} and {@code Note}
 *       read the words on either side of its numbers.
 *   <li>Rows to one input: a puzzle's {@code Grammar} asks {@code Numbers} for each value, and {@code InputRows} finds
 *       the rows that hold them.
 *   <li>Where the inputs are: {@code Search} makes a {@code Probe} at each likely row. {@code Prologue} and {@code
 *       Epilogue} judge what stands above and below, and {@code Skipped} tells it.
 * </ol>
 */
@NullMarked
package dicelab.input;

import org.jspecify.annotations.NullMarked;
