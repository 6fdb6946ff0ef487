package io.fleetwatch.rollup;

import io.fleetwatch.model.Kind;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * All that is known of providers: what their conditions mean, and what lies beneath their objects.
 */
public final class Catalog {
  private final List<Rule> rules;
  private final List<Link> links;

  public Catalog(List<Rule> rules, List<Link> links) {
    this.rules = List.copyOf(rules);
    this.links = List.copyOf(links);
  }

  /** Adds a user's knowledge, which goes before what is there. */
  public Catalog with(List<Rule> moreRules, List<Link> moreLinks) {
    return new Catalog(
        Stream.concat(moreRules.stream(), rules.stream()).toList(),
        Stream.concat(moreLinks.stream(), links.stream()).distinct().toList());
  }

  /** The deeper kinds to read once a kind is in use. */
  public Map<Kind, Set<Kind>> beneath() {
    Map<Kind, Set<Kind>> beneath = new HashMap<>();
    for (Link link : links) {
      beneath
          .computeIfAbsent(Kind.parse(link.from()), kind -> new HashSet<>())
          .add(Kind.parse(link.to()));
    }
    return beneath;
  }
}
