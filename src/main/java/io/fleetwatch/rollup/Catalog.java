package io.fleetwatch.rollup;

import io.fleetwatch.model.Condition;
import io.fleetwatch.model.Kind;
import io.fleetwatch.model.Truth;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that is known of providers: what their conditions mean, and what lies beneath their objects.
 */
public final class Catalog {
  /** Condition types come from the clusters, so what is remembered about them needs a bound. */
  private static final int MAX_TYPES = 1000;

  /**
   * The rules for one condition type of one kind. Most conditions are True, and few rules want
   * that.
   */
  private record Shortlist(List<Matching> whenTrue, List<Matching> otherwise) {}

  private final List<Matching> rules = new ArrayList<>();
  private final List<Link> links;
  private final Map<Kind, List<Link>> linksByKind = new HashMap<>();
  private final Map<Kind, Map<String, Shortlist>> shortlists = new ConcurrentHashMap<>();

  public Catalog(List<Rule> rules, List<Link> links) {
    rules.forEach(rule -> this.rules.add(new Matching(rule, this.rules.size())));
    this.links = List.copyOf(links);
    for (Link link : links) {
      linksByKind.computeIfAbsent(link.from(), kind -> new ArrayList<>()).add(link);
    }
  }

  /** Adds a user's knowledge, which goes before what is there. */
  public Catalog with(List<Rule> moreRules, List<Link> moreLinks) {
    if (moreRules.isEmpty() && moreLinks.isEmpty()) {
      return this;
    }
    return new Catalog(
        Stream.concat(moreRules.stream(), rules.stream().map(known -> known.rule())).toList(),
        Stream.concat(moreLinks.stream(), links.stream()).distinct().toList());
  }

  /** The deeper kinds to read once a kind is in use. */
  public Map<Kind, Set<Kind>> beneath() {
    Map<Kind, Set<Kind>> beneath = new HashMap<>();
    linksByKind.forEach(
        (kind, down) -> beneath.put(kind, down.stream().map(Link::to).collect(Collectors.toSet())));
    return beneath;
  }

  List<Link> linksFrom(Kind kind) {
    return linksByKind.getOrDefault(kind, List.of());
  }

  @Nullable Matching match(Kind kind, Condition condition) {
    Map<String, Shortlist> byType =
        shortlists.computeIfAbsent(kind, key -> new ConcurrentHashMap<>());
    Shortlist shortlist = byType.get(condition.type());
    if (shortlist == null) {
      shortlist = shortlist(kind, condition.type());
      if (byType.size() < MAX_TYPES) {
        byType.put(condition.type(), shortlist);
      }
    }
    for (Matching rule :
        condition.status() == Truth.TRUE ? shortlist.whenTrue() : shortlist.otherwise()) {
      if (rule.matches(condition)) {
        return rule;
      }
    }
    return null;
  }

  private Shortlist shortlist(Kind kind, String type) {
    Shortlist shortlist = new Shortlist(new ArrayList<>(), new ArrayList<>());
    for (Matching rule : rules) {
      if (rule.covers(kind, type)) {
        (rule.rule().status() == Truth.TRUE ? shortlist.whenTrue() : shortlist.otherwise())
            .add(rule);
      }
    }
    return shortlist;
  }
}
