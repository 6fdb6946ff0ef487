package io.fleetwatch.config;

import io.fleetwatch.rollup.Catalog;
import java.util.List;

/** Loads the provider knowledge that ships in the jar. */
public final class Catalogs {
  private Catalogs() {}

  public static Catalog builtIn() {
    return new Catalog(List.of(), List.of());
  }
}
