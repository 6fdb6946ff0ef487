package io.fleetwatch.cli.text;

import io.fleetwatch.model.Cause;
import io.fleetwatch.model.Condition;
import io.fleetwatch.model.Health;
import io.fleetwatch.model.Kind;
import io.fleetwatch.model.Node;
import io.fleetwatch.model.Replicas;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Draws a cluster's tree. A message stands once, on the deepest row that has it. */
final class TreePage {
  private final Table table = new Table();
  private final Set<Cause> told = new HashSet<>();
  private final boolean all;
  private final Instant now;

  private TreePage(boolean all, Instant now) {
    this.all = all;
    this.now = now;
  }

  static List<Line> lines(Node root, boolean all, Instant now, int columns) {
    TreePage page = new TreePage(all, now);
    page.draw(List.of(root), "", "");
    return page.table.lines(columns);
  }

  private void draw(List<Node> alike, String stroke, String indent) {
    Node node = alike.get(0);
    List<List<Node>> below =
        all ? node.children().stream().map(List::of).toList() : Outline.beneath(node);
    String margin = indent + (below.isEmpty() ? "  " : "│ ");
    boolean saidBelow = below.stream().anyMatch(row -> Outline.sameCause(row.get(0), node));
    table.branch(
        Line.of(margin, Ink.DIM),
        Line.of(stroke, Ink.DIM).add(name(alike)),
        Words.health(node.health()),
        detail(alike, saidBelow && !Outline.isItsCause(node)));
    if (node.cause() != null && Outline.isItsCause(node)) {
      told.add(node.cause());
    }
    if (all) {
      node.conditions().forEach(condition -> draw(condition, margin));
    }
    for (int i = 0; i < below.size(); i++) {
      boolean last = i == below.size() - 1;
      draw(below.get(i), indent + (last ? "└─" : "├─"), indent + (last ? "  " : "│ "));
    }
  }

  private void draw(Condition condition, String margin) {
    Line age = Line.of(condition.since() == null ? "" : Words.age(condition.since(), now), Ink.DIM);
    table.branch(
        Line.of(margin + "    ", Ink.DIM),
        Line.of(margin + "· " + condition.type(), Ink.DIM),
        Line.of(condition.status().toString(), Ink.DIM),
        age.join(
            " ", Line.of(condition.reason(), Ink.DIM).join(": ", Line.of(condition.message()))));
  }

  private static Line name(List<Node> alike) {
    Node node = alike.get(0);
    return alike.size() == 1
        ? Line.of(node.kind() + "/", Ink.DIM).add(node.name())
        : Line.of(Words.count(alike.size(), node.kind()));
  }

  private Line detail(List<Node> alike, boolean saidBelow) {
    Node node = alike.get(0);
    Cause cause = node.cause();
    Line detail = Line.of(ready(node));
    if (cause != null && !saidBelow) {
      detail = detail.join(": ", why(node, cause));
    } else if (cause != null && node.replicas() != null) {
      detail = detail.add(" (" + cause.code() + ")", Ink.DIM);
    }
    return detail
        .join("; ", Line.of(Objects.toString(node.note(), "")))
        .join("; ", Line.of(alike.size() > 1 ? names(alike) : all ? place(node) : "", Ink.DIM));
  }

  private Line why(Node node, Cause cause) {
    if (Outline.isItsCause(node)) {
      return Line.of(Words.message(cause));
    }
    return node.health() == Health.PROGRESSING && told.contains(cause)
        ? Line.of("waits for " + cause.kind() + "/" + cause.name())
        : Words.cause(cause);
  }

  private static String ready(Node node) {
    Replicas replicas = node.replicas();
    if (replicas == null) {
      return "";
    }
    // A hosted control plane counts pods, and a pool may count instances that have no Machine.
    String noun = replicas.ready() == 0 || hasMachines(node) ? "machine" : "replica";
    return replicas.ready() + " of " + Words.count(replicas.desired(), noun) + " ready";
  }

  private static boolean hasMachines(Node node) {
    return node.kind().startsWith(Kind.MACHINE.name())
        || node.children().stream().anyMatch(TreePage::hasMachines);
  }

  private static String names(List<Node> alike) {
    return Words.few(alike.stream().map(Node::name).toList());
  }

  private static String place(Node node) {
    return Stream.of(
            node.version(), node.node() == null ? null : "node " + node.node(), node.providerId())
        .filter(Objects::nonNull)
        .collect(Collectors.joining(", "));
  }
}
