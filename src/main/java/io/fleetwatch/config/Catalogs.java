package io.fleetwatch.config;

import io.fleetwatch.rollup.Catalog;
import io.fleetwatch.rollup.Link;
import io.fleetwatch.rollup.Rule;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;

/** Loads the provider knowledge that ships in the jar. */
public final class Catalogs {
  public record Knowledge(List<Rule> rules, List<Link> links) {}

  private static final String FILE = "/providers.yaml";
  private static final Catalog BUILT_IN = load();

  private Catalogs() {}

  public static Catalog builtIn() {
    return BUILT_IN;
  }

  private static Catalog load() {
    InputStream yaml = Catalogs.class.getResourceAsStream(FILE);
    Knowledge known = Binder.read(FILE, yaml, Path.of(""), Knowledge.class);
    return new Catalog(known.rules(), known.links());
  }
}
