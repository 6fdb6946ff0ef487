package io.fleetwatch.model;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The values that one object has for a few of the {@link Field}s, packed without gaps. */
@SuppressWarnings("EnumOrdinal") // Ordinals never leave the process.
public final class Fields {
  private final long present;
  private final Object[] values;

  /** Takes a value or null for each field, in the order of {@link Field}. */
  public Fields(@Nullable Object[] byOrdinal) {
    long bits = 0;
    for (int ordinal = 0; ordinal < byOrdinal.length; ordinal++) {
      bits |= byOrdinal[ordinal] == null ? 0 : 1L << ordinal;
    }
    present = bits;
    values = new Object[Long.bitCount(bits)];
    int next = 0;
    for (Object value : byOrdinal) {
      if (value != null) {
        values[next++] = value;
      }
    }
  }

  public @Nullable Object get(Field field) {
    long bit = 1L << field.ordinal();
    return (present & bit) == 0 ? null : values[Long.bitCount(present & (bit - 1))];
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Fields that
        && present == that.present
        && Arrays.equals(values, that.values);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(values);
  }

  @Override
  public String toString() {
    return Arrays.toString(values);
  }
}
