package io.fleetwatch.rollup;

import io.fleetwatch.model.Field;
import io.fleetwatch.model.Health;
import io.fleetwatch.model.Node;
import io.fleetwatch.model.Replicas;
import io.fleetwatch.model.Resource;
import io.fleetwatch.rollup.Part.Role;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes the tree that users see. */
final class Tree {
  private final Causes causes;
  private final Health clusterHealth;

  Tree(Causes causes, Health clusterHealth) {
    this.causes = causes;
    this.clusterHealth = clusterHealth;
  }

  /**
   * A deployment's MachineSets, and a shared policy, appear only when they are a cause themselves.
   */
  static boolean isShown(Part part) {
    boolean plumbing =
        Modules.isPolicy(part)
            || (part.role == Role.SET && part.parent != null && part.parent.isGroup());
    return !plumbing || part.blamed;
  }

  Node node(Part part, @Nullable Replicas replicas) {
    Resource object = part.object;
    boolean machine = part.role == Role.MACHINE;
    return new Node(
        object.kind().name(),
        object.kind().group(),
        object.ref().namespace(),
        object.name(),
        health(part),
        causes.first(part),
        part.isGroup() || !Replicas.NONE.equals(replicas) ? replicas : null,
        orNull(object.text(Field.VERSION)),
        machine ? orNull(object.text(Field.NODE_NAME)) : null,
        machine ? orNull(object.text(Field.PROVIDER_ID)) : null,
        part.note,
        object.conditions(),
        List.copyOf(children(part)));
  }

  private List<Node> children(Part part) {
    List<Node> nodes = new ArrayList<>();
    for (Part child : part.children) {
      if (isShown(child)) {
        nodes.add(node(child, child.replicas));
      } else {
        nodes.addAll(children(child));
      }
    }
    return nodes;
  }

  private Health health(Part part) {
    Health own = Verdict.healthOf(part);
    boolean vital = part.role == Role.INFRASTRUCTURE || part.role == Role.CONTROL_PLANE;
    return part.role == Role.CLUSTER
            || (vital && own == Health.DEGRADED && clusterHealth == Health.FAILED)
        ? clusterHealth
        : own;
  }

  private static @Nullable String orNull(String text) {
    return text.isEmpty() ? null : text;
  }
}
