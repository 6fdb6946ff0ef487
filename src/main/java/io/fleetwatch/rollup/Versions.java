package io.fleetwatch.rollup;

import io.fleetwatch.model.Field;
import io.fleetwatch.model.Resource;
import io.fleetwatch.rollup.Part.Role;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The Kubernetes versions of a cluster, all spelled with a leading {@code v}. */
final class Versions {
  private Versions() {}

  static @Nullable String wanted(Scene scene) {
    Part firstMachine =
        scene.controlPlaneMachines.isEmpty() ? null : scene.controlPlaneMachines.get(0);
    for (Part part : Arrays.asList(scene.root, scene.controlPlane, firstMachine)) {
      if (part != null && part.object.has(Field.VERSION)) {
        return spell(part.object.text(Field.VERSION));
      }
    }
    return null;
  }

  static List<String> running(Scene scene) {
    Set<String> versions = new TreeSet<>();
    collect(scene.root, versions);
    return List.copyOf(versions);
  }

  /** A kubelet spells its version with its distribution's suffix, so a Machine goes by its spec. */
  private static void collect(Part part, Set<String> versions) {
    Resource object = part.object;
    boolean withoutMachines = part.child(Role.MACHINE) == null;
    String version = "";
    if (part.role == Role.MACHINE || (part.role == Role.POOL && withoutMachines)) {
      version = object.text(Field.VERSION);
    } else if (part.role == Role.CONTROL_PLANE && withoutMachines) {
      version = hosted(object, part);
    } else {
      part.children.forEach(child -> collect(child, versions));
    }
    if (!version.isEmpty()) {
      versions.add(spell(version));
    }
  }

  /**
   * A managed service may report no version, or {@code 1.33.4} where {@code 1.33} was asked for.
   */
  private static String hosted(Resource object, Part part) {
    String wanted = object.text(Field.VERSION);
    String running = object.text(Field.RUNNING_VERSION);
    if (running.isEmpty()) {
      return part.isTroubled() ? "" : wanted;
    }
    return !wanted.isEmpty()
            && (spell(running).startsWith(spell(wanted) + ".")
                || spell(running).startsWith(spell(wanted) + "-"))
        ? wanted
        : running;
  }

  private static String spell(String version) {
    return version.startsWith("v") ? version : "v" + version;
  }
}
