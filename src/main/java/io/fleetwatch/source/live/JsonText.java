package io.fleetwatch.source.live;

/** Steps over a JSON string without decoding it. */
final class JsonText {
  private JsonText() {}

  /**
   * The index of the closing quote; {@code limit} if there is none, or one more after an escape.
   */
  static int end(byte[] bytes, int from, int limit) {
    int at = from;
    while (at < limit && bytes[at] != '"') {
      at += bytes[at] == '\\' ? 2 : 1;
    }
    return at;
  }
}
