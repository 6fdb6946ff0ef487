package io.fleetwatch.fleet;

import io.fleetwatch.model.Cause;
import io.fleetwatch.model.ClusterReport;
import io.fleetwatch.model.Health;
import io.fleetwatch.model.Kind;
import io.fleetwatch.model.Node;
import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Remembers what was wrong with the Machines of one cluster. Remediation deletes a Machine along
 * with the only record of its error, and its successor says no more than that it is starting.
 */
final class MachineErrors {
  private Map<String, Cause> ofCurrent = Map.of();
  private @Nullable Cause ofReplaced;
  private Instant replacedAt = Instant.MIN;

  void observe(ClusterReport report, Instant now) {
    if (ofCurrent.isEmpty() && report.status().health() == Health.HEALTHY) {
      return;
    }
    Map<String, Cause> gone = new HashMap<>(ofCurrent);
    Map<String, Cause> current = new HashMap<>();
    visit(report.tree(), gone, current);
    ofCurrent = current.isEmpty() ? Map.of() : current;
    if (!gone.isEmpty()) {
      ofReplaced =
          Collections.max(
              gone.values(), Comparator.comparing(Cause::since).thenComparing(Cause::name));
      replacedAt = now;
    }
  }

  @Nullable Cause ofMachineReplacedAfter(Instant start) {
    return replacedAt.isAfter(start) ? ofReplaced : null;
  }

  private static void visit(Node node, Map<String, Cause> unseen, Map<String, Cause> current) {
    if (!node.kind().equals(Kind.MACHINE.name())) {
      node.children().forEach(child -> visit(child, unseen, current));
      return;
    }
    Cause known = unseen.remove(node.name());
    Cause error = node.health().atLeast(Health.DEGRADED) ? node.cause() : null;
    Cause kept = error == null || (known != null && saysMore(known, error)) ? known : error;
    if (kept != null && node.health() != Health.HEALTHY) {
      current.put(node.name(), kept);
    }
  }

  /** On its way out a Machine loses its provider's objects, and reports only the consequences. */
  private static boolean saysMore(Cause known, Cause later) {
    return known.inferred() == later.inferred()
        ? known.path().size() > later.path().size()
        : later.inferred();
  }
}
