package io.fleetwatch.cli;

import java.util.Locale;

/** What {@code --output} takes. */
enum Format {
  TEXT,
  JSON;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
