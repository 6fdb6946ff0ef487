package io.fleetwatch.cli.text;

import java.util.HexFormat;

/** What characters do to a terminal. */
public final class Glyphs {
  private Glyphs() {}

  /** Whether it moves the cursor, starts an escape sequence or turns the text around. */
  public static boolean acts(char letter) {
    return Character.isISOControl(letter)
        || (letter >= 0x2028 && letter <= 0x202e)
        || (letter >= 0x2066 && letter <= 0x2069);
  }

  /** As JSON and most languages spell it. */
  public static String escaped(char letter) {
    return "\\u" + HexFormat.of().toHexDigits(letter);
  }

  /** On one line, with whatever would act spelled out. */
  static String inert(String text) {
    StringBuilder safe = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      char letter = text.charAt(i);
      if (letter == '\n' || letter == '\t') {
        safe.append(' ');
      } else if (acts(letter)) {
        safe.append(escaped(letter));
      } else {
        safe.append(letter);
      }
    }
    return safe.toString();
  }

  static int width(String text) {
    int width = 0;
    for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
      width += width(text.codePointAt(i));
    }
    return width;
  }

  /** East Asian letters and emoji take two cells, and combining marks none. */
  static int width(int letter) {
    if (letter < 0x300) {
      return 1;
    }
    if (Character.getType(letter) == Character.NON_SPACING_MARK) {
      return 0;
    }
    boolean wide =
        (letter >= 0x2e80 && letter <= 0xd7a3)
            || (letter >= 0xff01 && letter <= 0xff60)
            || (letter >= 0x1f300 && letter <= 0x3fffd);
    return wide ? 2 : 1;
  }
}
