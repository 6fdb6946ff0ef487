package io.fleetwatch.rollup;

import io.fleetwatch.model.BadInput;
import io.fleetwatch.model.Truth;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One piece of knowledge about a condition. The patterns are regular expressions, and one that is
 * absent matches anything. The first rule that matches decides, and of two findings on one object
 * that mean the same, the earlier rule's is shown.
 *
 * @param kind matches all of {@code Kind} or of {@code Kind.group}. A rule without one is a guess:
 *     it applies to provider objects only, and to a ready one only if it finds an error.
 * @param condition matches all of the type; {@code state}, {@code phase} and {@code failure} stand
 *     for the status fields of those names, with their value as the reason
 * @param status {@code True} for a condition that is bad when true; if absent, False and Unknown
 * @param severity matches all of a legacy condition's severity
 * @param reason matches all of the reason
 * @param message is looked for within the message
 * @param code the cause code; when absent, it is told from the message
 * @param explanation one sentence, in place of the code's own
 */
public record Rule(
    @Nullable Pattern kind,
    @Nullable Pattern condition,
    @Nullable Truth status,
    @Nullable Pattern severity,
    @Nullable Pattern reason,
    @Nullable Pattern message,
    Meaning means,
    @Nullable String code,
    @Nullable String explanation) {

  public Rule {
    if (means == null) {
      throw new BadInput("a rule needs \"means\": one of " + List.of(Meaning.values()));
    }
    if (code != null && !code.chars().allMatch(c -> c < 128 && Character.isLetterOrDigit(c))) {
      throw new BadInput("the code \"" + code + "\" is not one word, as QuotaExceeded is");
    }
  }
}
