package io.fleetwatch.source;

import java.util.regex.Pattern;

/** Makes an upstream message safe to keep: bounded, and without credentials. */
final class Messages {
  static final int MAX_LENGTH = 8192;

  private static final String MASK = "***";
  private static final Pattern URL_USER = Pattern.compile("(?<=://)[^\\s/?#\"<>]+(?=@)");
  private static final Pattern URL_SECRET =
      Pattern.compile(
          "([?&;][\\w.-]{0,40}(?:token|signature|sig|password|passwd|secret|credential|key|keyid|auth)=)[^\\s&\"'<>]+",
          Pattern.CASE_INSENSITIVE);
  private static final Pattern BOOTSTRAP_TOKEN =
      Pattern.compile("(?<![\\w.-])[a-z0-9]{6}\\.[a-z0-9]{16}(?![\\w-]|\\.\\w)");
  private static final Pattern BEARER = Pattern.compile("(?<=\\bBearer )[\\w.~+/=-]{16,}");

  private Messages() {}

  static String clean(String message) {
    if (message.isEmpty()) {
      return "";
    }
    // Masking comes before the last cut, which could otherwise leave half a credential
    // unrecognised.
    String text = cut(message, 2 * MAX_LENGTH);
    if (text.contains("://")) {
      text = URL_USER.matcher(text).replaceAll(MASK);
    }
    if (text.contains("=")) {
      text = URL_SECRET.matcher(text).replaceAll("$1" + MASK);
    }
    if (text.contains(".")) {
      text = BOOTSTRAP_TOKEN.matcher(text).replaceAll(MASK);
    }
    if (text.contains("Bearer ")) {
      text = BEARER.matcher(text).replaceAll(MASK);
    }
    return Pool.text(cut(text, MAX_LENGTH));
  }

  private static String cut(String text, int length) {
    if (text.length() <= length) {
      return text;
    }
    int end = Character.isHighSurrogate(text.charAt(length - 2)) ? length - 2 : length - 1;
    return text.substring(0, end) + "…";
  }
}
