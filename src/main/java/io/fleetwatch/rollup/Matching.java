package io.fleetwatch.rollup;

import io.fleetwatch.model.Condition;
import io.fleetwatch.model.Kind;
import io.fleetwatch.model.Truth;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A rule, and its place among the rules. */
record Matching(Rule rule, int rank) {
  boolean isGuess() {
    return rule.kind() == null;
  }

  boolean means(Meaning meaning) {
    return rule.means() == meaning;
  }

  boolean covers(Kind kind, String type) {
    return (rule.condition() == null
            ? !Readings.FIELDS.contains(type)
            : fits(rule.condition(), type))
        && (fits(rule.kind(), kind.name()) || fits(rule.kind(), kind.toString()));
  }

  boolean matches(Condition condition) {
    return (rule.status() == null
            ? condition.status() != Truth.TRUE
            : condition.status() == rule.status())
        && fits(rule.severity(), condition.severity())
        && fits(rule.reason(), condition.reason())
        && (rule.message() == null || rule.message().matcher(condition.message()).find());
  }

  private static boolean fits(@Nullable Pattern pattern, String text) {
    return pattern == null || pattern.matcher(text).matches();
  }
}
