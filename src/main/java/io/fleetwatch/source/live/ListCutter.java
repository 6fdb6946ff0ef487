package io.fleetwatch.source.live;

import java.nio.ByteBuffer;
import java.util.function.Consumer;
import tools.jackson.databind.JsonNode;

/**
 * Cuts the items out of a list as its bytes arrive. What is left, the list with no items, is the
 * envelope. A custom resource list has its metadata last.
 */
final class ListCutter {
  private static final int IN_LIST = 1;
  private static final int IN_ITEMS = 2;
  private static final int IN_ITEM = 3;

  private final Consumer<Piece> onItem;
  private final Piece envelope = new Piece();
  private final Piece item = new Piece();
  private int depth;
  private boolean amongItems;
  private boolean inText;

  /** How far the last chunk's final escape reaches into this one. */
  private int overhang;

  /**
   * @param onItem must be done with the piece when it returns
   */
  ListCutter(Consumer<Piece> onItem) {
    this.onItem = onItem;
  }

  void feed(ByteBuffer chunk) {
    byte[] bytes = chunk.array();
    int start = chunk.arrayOffset() + chunk.position();
    int end = start + chunk.remaining();
    for (int at = nextBracket(bytes, start + overhang, end);
        at < end;
        at = nextBracket(bytes, at + 1, end)) {
      if (bytes[at] == '{' || bytes[at] == '[') {
        depth++;
        if (depth == IN_ITEMS && bytes[at] == '[') {
          envelope.add(bytes, start, at + 1);
          amongItems = true;
        } else if (depth == IN_ITEM && amongItems) {
          start = at;
        }
      } else {
        depth--;
        if (depth == IN_ITEMS && amongItems) {
          item.add(bytes, start, at + 1);
          onItem.accept(item);
          item.clear();
        } else if (depth == IN_LIST && amongItems) {
          amongItems = false;
          start = at;
        }
      }
    }
    if (!amongItems) {
      envelope.add(bytes, start, end);
    } else if (depth >= IN_ITEM) {
      item.add(bytes, start, end);
    }
  }

  /** A missing node if the list was cut off. */
  JsonNode envelope() {
    return envelope.tree();
  }

  /** The index of the next bracket outside a string, or {@code end}. */
  private int nextBracket(byte[] bytes, int from, int end) {
    int at = inText ? afterText(bytes, from, end) : from;
    while (at < end) {
      byte found = bytes[at];
      if (found == '"') {
        at = afterText(bytes, at + 1, end);
      } else if (found == '{' || found == '}' || found == '[' || found == ']') {
        return at;
      } else {
        at++;
      }
    }
    overhang = at - end;
    return end;
  }

  private int afterText(byte[] bytes, int from, int end) {
    int at = from;
    while (at < end && bytes[at] != '"') {
      at += bytes[at] == '\\' ? 2 : 1;
    }
    inText = at >= end;
    return inText ? at : at + 1;
  }
}
