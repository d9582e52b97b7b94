package dicelab.text;

import java.text.FieldPosition;
import java.text.Format;
import java.text.NumberFormat;
import java.text.ParsePosition;
import java.util.Locale;

/**
 * The format of a bare {@code {0}}. Left to itself, MessageFormat loads the locale's data and builds a number format for
 * every whole number, which takes a fifth of the largest {@code solve} and a tenth of a page.
 */
final class PlainArgument extends Format {
    private static final long serialVersionUID = 1L;
    private static final int DIGITS_IN_A_GROUP = 3;

    /** Both languages write 1,000,000 and 0.5. */
    @Override
    public StringBuffer format(Object argument, StringBuffer text, FieldPosition unused) {
        boolean whole = argument instanceof Integer || argument instanceof Long;
        if (argument instanceof Number && !whole) {
            return text.append(NumberFormat.getInstance(Locale.ROOT).format(argument));
        }
        int start = text.length();
        text.append(argument);
        if (whole) {
            int firstDigit = text.charAt(start) == '-' ? start + 1 : start;
            for (int at = text.length() - DIGITS_IN_A_GROUP; at > firstDigit; at -= DIGITS_IN_A_GROUP) {
                text.insert(at, ',');
            }
        }
        return text;
    }

    @Override
    public Object parseObject(String source, ParsePosition position) {
        throw new UnsupportedOperationException("Messages are only written");
    }
}
