package io.fleetwatch.cli.text;

import io.fleetwatch.model.Cause;
import io.fleetwatch.model.ClusterDetail;
import io.fleetwatch.model.ClusterStatus;
import io.fleetwatch.model.Transition;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** One cluster: the verdict, its cause in full, the tree, and what happened before. */
public final class DetailPage {
  private static final int MOST_CAUSES = 5;
  private static final int MOST_TRANSITIONS = 10;

  private final ClusterDetail detail;
  private final ClusterStatus cluster;
  private final Instant now;
  private final int columns;
  private final boolean all;
  private final List<Line> lines = new ArrayList<>();

  private DetailPage(ClusterDetail detail, boolean all, Instant now, int columns) {
    this.detail = detail;
    this.cluster = detail.cluster();
    this.all = all;
    this.now = now;
    this.columns = columns;
  }

  /** With {@code all}, nothing is folded or left out. */
  public static List<Line> lines(ClusterDetail detail, boolean all, Instant now, int columns) {
    DetailPage page = new DetailPage(detail, all, now, columns);
    page.lines.addAll(page.sentence().wrap(columns == 0 ? Integer.MAX_VALUE : columns));
    page.section("", page.facts());
    page.section("", TreePage.lines(detail.tree(), all, now, columns));
    page.section("Other causes", page.otherCauses());
    page.section("Timeline", page.timeline());
    return page.lines;
  }

  private void section(String heading, List<Line> body) {
    if (!body.isEmpty()) {
      lines.add(Line.EMPTY);
      if (!heading.isEmpty()) {
        lines.add(Line.of(heading, Ink.BOLD));
      }
      lines.addAll(body);
    }
  }

  private Line sentence() {
    return Words.verdict(cluster.name(), cluster)
        .add(Words.aged(", for %s", cluster.since(), now))
        .join(": ", Words.why(cluster));
  }

  private List<Line> facts() {
    Facts facts = new Facts(columns);
    Cause cause = cluster.cause();
    if (cause != null) {
      // The sentence has the message already, unless it had to join its lines.
      facts.add("Message", cause.message().strip().contains("\n") ? cause.message() : "");
      facts.add("Meaning", cause.explanation() + " (" + cause.code() + ")");
      facts.add("From", origin(cause));
      facts.command("Inspect", cause.kubectl());
    }
    facts.add("Impact", cluster.stale() ? "Cannot be told while its source is down." : impact());
    int others = detail.sharedBy() - 1;
    facts.add("Shared", others < 1 ? "" : "with " + Words.count(others, "other cluster"));
    Cause earlier = detail.earlierError();
    if (earlier != null) {
      facts.add("Earlier", Words.cause(earlier) + Words.aged(", %s ago", earlier.since(), now));
    }
    facts.add("Cluster", identity());
    facts.add("Labels", all ? labels() : "");
    return facts.lines();
  }

  private String origin(Cause cause) {
    StringJoiner origin = new StringJoiner(", ");
    origin.add(cause.kind() + " " + cause.namespace() + "/" + cause.name());
    if (cause.condition() != null) {
      origin.add("condition " + cause.condition());
    }
    if (cause.reason() != null && !cause.reason().isEmpty()) {
      origin.add("reason " + cause.reason());
    }
    return origin
        + Words.aged(", for %s", cause.since(), now)
        + (cause.inferred() ? "; inferred by fleetwatch, as no object says it" : "");
  }

  private String impact() {
    return switch (cluster.impact()) {
      case NONE -> "";
      case CAPACITY -> "The API server serves, but workers are missing or unwell.";
      case CONTROL_PLANE -> "The API server serves, but a part of the control plane is unwell.";
      case API_SERVER -> "The API server is down, out of reach or not up yet.";
      case CHANGES -> "All runs, but a requested change is not being carried out.";
    };
  }

  private String identity() {
    String rollout =
        switch (cluster.rollout()) {
          case DONE -> "";
          case MOVING -> ", rolling out";
          case HELD -> ", rollout held";
          case STUCK -> ", rollout stuck";
        };
    return cluster.key()
        + ", provider "
        + cluster.provider()
        + ", version "
        + Words.version(cluster)
        + rollout;
  }

  private String labels() {
    return new TreeMap<>(cluster.labels())
        .entrySet().stream().map(Object::toString).collect(Collectors.joining("\n"));
  }

  private List<Line> otherCauses() {
    Map<String, List<Cause>> alike = new LinkedHashMap<>();
    for (Cause cause : detail.causes()) {
      alike.computeIfAbsent(cause.signature(), signature -> new ArrayList<>()).add(cause);
    }
    if (cluster.cause() != null) {
      alike.remove(cluster.cause().signature());
    }
    Table table = new Table();
    for (List<Cause> same :
        alike.values().stream().limit(all ? alike.size() : MOST_CAUSES).toList()) {
      Cause first = same.get(0);
      table.row(
          Line.of("  " + first.code()),
          Line.of(Words.age(first.since(), now)),
          Words.cause(first)
              .add(same.size() > 1 ? " and " + (same.size() - 1) + " alike" : "", Ink.DIM));
    }
    List<Line> body = table.lines(columns);
    if (!all && alike.size() > MOST_CAUSES) {
      body.add(Line.of("  and " + (alike.size() - MOST_CAUSES) + " more; see --all", Ink.DIM));
    }
    return body;
  }

  private List<Line> timeline() {
    List<Transition> past = detail.transitions();
    Table table = new Table();
    for (Transition step :
        past.subList(all ? 0 : Math.max(0, past.size() - MOST_TRANSITIONS), past.size())) {
      Line cause = step.cause() == null ? Line.EMPTY : Words.cause(step.cause());
      table.row(
          Line.of("  " + Words.age(step.at(), now) + " ago", Ink.DIM),
          step.to() == null ? Line.of("gone") : Words.health(step.to()),
          Line.of(step.flapping() ? "[flapping]" : "", Ink.BOLD).join(" ", cause));
    }
    return table.lines(columns);
  }
}
