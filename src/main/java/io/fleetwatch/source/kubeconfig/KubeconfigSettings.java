package io.fleetwatch.source.kubeconfig;

import io.fleetwatch.model.BadInput;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One kubeconfig entry of the configuration file. See {@link Selection} for what each key means.
 *
 * @param path a file or a folder; without it, wherever kubectl would look
 */
public record KubeconfigSettings(
    @Nullable String path,
    @Nullable String name,
    @Nullable List<String> contexts,
    @Nullable List<String> namespaces) {

  /** Takes a relative path to start at {@code folder}. */
  public Selection selection(Path folder) {
    return new Selection(
        path == null ? List.of() : List.of(resolve(path, folder)),
        name,
        Objects.requireNonNullElse(contexts, List.of()),
        Objects.requireNonNullElse(namespaces, List.of()));
  }

  private static Path resolve(String path, Path folder) {
    if (path.isBlank()) {
      throw new BadInput("the path of a kubeconfig is empty; name a file or a folder");
    }
    return path.startsWith("~/")
        ? Environment.actual().home().resolve(path.substring(2))
        : folder.resolve(path);
  }
}
