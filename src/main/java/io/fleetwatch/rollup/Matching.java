package io.fleetwatch.rollup;

import io.fleetwatch.model.Condition;
import io.fleetwatch.model.Kind;
import io.fleetwatch.model.Truth;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A rule with its patterns compiled, and its place among the rules. */
final class Matching {
  final Rule rule;
  final int rank;
  private final @Nullable Pattern kind;
  private final @Nullable Pattern type;
  private final @Nullable Pattern severity;
  private final @Nullable Pattern reason;
  private final @Nullable Pattern message;

  Matching(Rule rule, int rank) {
    this.rule = rule;
    this.rank = rank;
    kind = Rule.compile(rule.kind());
    type = Rule.compile(rule.condition());
    severity = Rule.compile(rule.severity());
    reason = Rule.compile(rule.reason());
    message = Rule.compile(rule.message());
  }

  boolean isGuess() {
    return kind == null;
  }

  boolean covers(Kind of, String conditionType) {
    boolean field = Readings.FIELDS.contains(conditionType);
    return (type == null ? !field : type.matcher(conditionType).matches())
        && (fits(kind, of.name()) || fits(kind, of.toString()));
  }

  boolean matches(Condition condition) {
    return (rule.status() == null
            ? condition.status() != Truth.TRUE
            : condition.status() == rule.status())
        && fits(severity, condition.severity())
        && fits(reason, condition.reason())
        && (message == null || message.matcher(condition.message()).find());
  }

  private static boolean fits(@Nullable Pattern pattern, String text) {
    return pattern == null || pattern.matcher(text).matches();
  }
}
