package io.fleetwatch.fleet;

import io.fleetwatch.model.BadInput;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A Kubernetes label selector: {@code env in (prod,stage),tier!=edge,!legacy,shard>3}. */
public final class LabelSelector {
  public static final LabelSelector EVERYTHING = new LabelSelector("", List.of());

  private static final String WORD = "[^\\s,()=!<>]";
  private static final Pattern REQUIREMENT =
      Pattern.compile(
          "\\s*+(?:!\\s*+(?<absent>W++)|(?<key>W++)\\s*+(?:(?<sign>==?|!=|<|>)\\s*+(?<value>W*+)|(?<set>in|notin)\\s*+\\((?<values>[^()]*+)\\))?)\\s*+(?<end>,|\\z)"
              .replace("W", WORD));
  private static final String NAME = "[A-Za-z0-9](?:[-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?";
  private static final Pattern KEY =
      Pattern.compile("(?:[a-z0-9](?:[-a-z0-9.]{0,251}[a-z0-9])?/)?" + NAME);
  private static final Pattern VALUE = Pattern.compile("(?:" + NAME + ")?");
  private static final Pattern INTEGER = Pattern.compile("[0-9]{1,18}");

  private record Requirement(String key, Predicate<@Nullable String> accepts) {}

  private final String text;
  private final List<Requirement> requirements;

  private LabelSelector(String text, List<Requirement> requirements) {
    this.text = text;
    this.requirements = requirements;
  }

  /**
   * Blank text selects everything.
   *
   * @throws BadInput if it is not a selector
   */
  public static LabelSelector parse(String text) {
    if (text.isBlank()) {
      return EVERYTHING;
    }
    List<Requirement> requirements = new ArrayList<>();
    Matcher next = REQUIREMENT.matcher(text);
    int start = 0;
    do {
      if (!next.region(start, text.length()).lookingAt()) {
        throw new BadInput(
            "expected key, !key, key=value, key!=value, key in (a,b), key notin (a,b), key<n or"
                + " key>n at character "
                + (start + 1));
      }
      requirements.add(requirement(next));
      start = next.end();
    } while (!next.group("end").isEmpty());
    return new LabelSelector(text.strip(), List.copyOf(requirements));
  }

  private static Requirement requirement(Matcher found) {
    String absent = found.group("absent");
    return absent != null
        ? new Requirement(valid(absent, KEY, "label key"), Objects::isNull)
        : new Requirement(valid(found.group("key"), KEY, "label key"), test(found));
  }

  private static Predicate<@Nullable String> test(Matcher found) {
    String sign = found.group("sign");
    if (sign == null) {
      String set = found.group("set");
      return set == null ? Objects::nonNull : among(found.group("values"), set.equals("in"));
    }
    String value = found.group("value");
    return switch (sign) {
      case "<" -> comparing(value, -1);
      case ">" -> comparing(value, 1);
      default -> among(value, !sign.equals("!="));
    };
  }

  private static Predicate<@Nullable String> among(String list, boolean wanted) {
    Set<String> values = new HashSet<>();
    for (String value : list.split(",", -1)) {
      values.add(valid(value.strip(), VALUE, "label value"));
    }
    return label -> values.contains(label) == wanted;
  }

  private static Predicate<@Nullable String> comparing(String number, int sign) {
    long bound = Long.parseLong(valid(number, INTEGER, "whole number"));
    return label ->
        label != null
            && INTEGER.matcher(label).matches()
            && Long.signum(Long.parseLong(label) - bound) == sign;
  }

  private static String valid(String text, Pattern form, String what) {
    if (!form.matcher(text).matches()) {
      throw new BadInput("\"" + text + "\" is not a " + what);
    }
    return text;
  }

  public boolean matches(Map<String, String> labels) {
    for (Requirement requirement : requirements) {
      if (!requirement.accepts.test(labels.get(requirement.key))) {
        return false;
      }
    }
    return true;
  }

  public boolean selectsEverything() {
    return requirements.isEmpty();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof LabelSelector that && text.equals(that.text);
  }

  @Override
  public int hashCode() {
    return text.hashCode();
  }

  @Override
  public String toString() {
    return text;
  }
}
