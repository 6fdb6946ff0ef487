package io.fleetwatch.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An argument of the form {@code [NAME=]PATH}. */
record NamedPath(@Nullable String name, String path) {
  private static final Pattern NAMED = Pattern.compile("([^=/]+)=(.+)");

  /** A file whose own name has an equals sign is taken as it is. */
  static NamedPath parse(String argument) {
    Matcher named = NAMED.matcher(argument);
    if (!named.matches() || Files.exists(Path.of(argument))) {
      return new NamedPath(null, argument);
    }
    // A shell leaves a tilde alone in the middle of a word.
    String home = Matcher.quoteReplacement(System.getProperty("user.home") + "/");
    return new NamedPath(named.group(1), named.group(2).replaceFirst("^~/", home));
  }
}
