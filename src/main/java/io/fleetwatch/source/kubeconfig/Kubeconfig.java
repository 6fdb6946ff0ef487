package io.fleetwatch.source.kubeconfig;

import io.fabric8.kubernetes.api.model.AuthInfo;
import io.fabric8.kubernetes.api.model.Cluster;
import io.fabric8.kubernetes.api.model.Config;
import io.fabric8.kubernetes.api.model.Context;
import io.fabric8.kubernetes.api.model.NamedAuthInfo;
import io.fabric8.kubernetes.api.model.NamedCluster;
import io.fabric8.kubernetes.api.model.NamedContext;
import io.fleetwatch.model.BadInput;
import io.vertx.core.Vertx;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The contexts of one file, or of several merged as kubectl does: the first to name a thing wins.
 */
final class Kubeconfig {
  static final String IN_CLUSTER = "in-cluster";

  /** An entry, and the folder that its relative paths start at. */
  private record Entry<T>(T value, Path folder) {}

  private final String origin;
  private final Map<String, Entry<Context>> contexts = new LinkedHashMap<>();
  private final Map<String, Entry<Cluster>> clusters = new HashMap<>();
  private final Map<String, Entry<AuthInfo>> users = new HashMap<>();
  private final Map<String, KubeEndpoint> endpoints = new HashMap<>();
  private @Nullable String currentContext;

  private Kubeconfig(String origin) {
    this.origin = origin;
  }

  static Kubeconfig read(List<Path> files) {
    Kubeconfig merged = new Kubeconfig(origin(files));
    files.forEach(file -> merged.add(file, KubeconfigFile.read(file)));
    return merged;
  }

  static String origin(List<Path> files) {
    return files.stream().map(Path::toString).collect(Collectors.joining(":"));
  }

  static Kubeconfig ofPod(String server, Path serviceAccount) {
    Context context = new Context();
    context.setCluster(IN_CLUSTER);
    context.setUser(IN_CLUSTER);
    Cluster cluster = new Cluster();
    cluster.setServer(server);
    cluster.setCertificateAuthority("ca.crt");
    AuthInfo user = new AuthInfo();
    user.setTokenFile("token");
    Kubeconfig pod = new Kubeconfig("the pod's service account");
    pod.currentContext = IN_CLUSTER;
    pod.contexts.put(IN_CLUSTER, new Entry<>(context, serviceAccount));
    pod.clusters.put(IN_CLUSTER, new Entry<>(cluster, serviceAccount));
    pod.users.put(IN_CLUSTER, new Entry<>(user, serviceAccount));
    return pod;
  }

  private void add(Path file, Config config) {
    if (currentContext == null) {
      currentContext = config.getCurrentContext();
    }
    add(
        file,
        "contexts",
        config.getContexts(),
        NamedContext::getName,
        NamedContext::getContext,
        Context::new,
        contexts);
    add(
        file,
        "clusters",
        config.getClusters(),
        NamedCluster::getName,
        NamedCluster::getCluster,
        Cluster::new,
        clusters);
    add(
        file,
        "users",
        config.getUsers(),
        NamedAuthInfo::getName,
        NamedAuthInfo::getUser,
        AuthInfo::new,
        users);
  }

  private static <N, T> void add(
      Path file,
      String section,
      List<N> entries,
      Function<N, @Nullable String> nameOf,
      Function<N, @Nullable T> valueOf,
      Supplier<T> blank,
      Map<String, Entry<T>> merged) {
    Path folder = file.toAbsolutePath().resolveSibling("");
    Set<String> seen = new HashSet<>();
    for (N entry : entries) {
      String name = nameOf.apply(entry);
      if (name == null) {
        continue;
      }
      if (!seen.add(name)) {
        throw new BadInput(file + ": two " + section + " are named \"" + name + "\"");
      }
      T value = Objects.requireNonNullElseGet(valueOf.apply(entry), blank);
      merged.putIfAbsent(name, new Entry<>(value, folder));
    }
  }

  String origin() {
    return origin;
  }

  Set<String> contexts() {
    return contexts.keySet();
  }

  boolean isCurrent(String context) {
    return context.equals(currentContext);
  }

  String currentContext() {
    if (currentContext != null && contexts.containsKey(currentContext)) {
      return currentContext;
    }
    String fault =
        currentContext == null
            ? "no current-context is set"
            : "the current-context \"" + currentContext + "\" does not exist";
    throw new BadInput(
        contexts.isEmpty()
            ? origin + ": has no contexts"
            : origin
                + ": "
                + fault
                + ". Pass --all-contexts, or --context with "
                + choices(contexts()));
  }

  static String choices(Collection<String> contexts) {
    String some = contexts.stream().limit(10).collect(Collectors.joining(", "));
    return "one of " + some + (contexts.size() > 10 ? ", ..." : "");
  }

  /** The files that its entries name. */
  Stream<Path> companions() {
    return Stream.concat(
        clusters.values().stream().flatMap(c -> files(c, c.value().getCertificateAuthority())),
        users.values().stream().flatMap(Kubeconfig::filesOf));
  }

  private static Stream<Path> filesOf(Entry<AuthInfo> entry) {
    AuthInfo user = entry.value();
    Stream<Path> stored =
        files(entry, user.getTokenFile(), user.getClientCertificate(), user.getClientKey());
    return user.getExec() == null
        ? stored
        : Stream.concat(stored, files(entry, user.getExec().getCommand()));
  }

  private static Stream<Path> files(Entry<?> entry, @Nullable String... names) {
    return Stream.of(names)
        .filter(name -> name != null && name.indexOf(0) < 0)
        .map(name -> entry.folder().resolve(name).normalize());
  }

  KubeEndpoint endpoint(String context, Vertx vertx, Environment environment) {
    try {
      return endpoints.computeIfAbsent(context, name -> resolve(name, vertx, environment));
    } catch (BadInput | InvalidPathException e) {
      throw new BadInput(origin + ": context \"" + context + "\": " + e.getMessage(), e);
    }
  }

  private KubeEndpoint resolve(String name, Vertx vertx, Environment environment) {
    Context context = find("context", name, contexts).value();
    Entry<Cluster> cluster = find("cluster", context.getCluster(), clusters);
    Entry<AuthInfo> user =
        context.getUser() == null
            ? new Entry<>(new AuthInfo(), cluster.folder())
            : find("user", context.getUser(), users);
    Route route = Route.of(cluster.value(), cluster.folder(), environment);
    return KubeEndpoint.of(vertx, route, user.value(), user.folder());
  }

  private static <T> Entry<T> find(String what, @Nullable String name, Map<String, Entry<T>> all) {
    Entry<T> entry = all.get(name);
    if (entry == null) {
      throw new BadInput(
          name == null ? "it names no " + what : "there is no " + what + " \"" + name + "\"");
    }
    return entry;
  }
}
