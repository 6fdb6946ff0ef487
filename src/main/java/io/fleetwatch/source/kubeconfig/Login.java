package io.fleetwatch.source.kubeconfig;

import io.vertx.core.Context;
import java.time.Instant;
import java.util.concurrent.CompletionStage;

/** Where a user's credential comes from. */
sealed interface Login permits StoredLogin, ExecPlugin {
  /** Returns at once, and works on another thread. */
  CompletionStage<Credential> fetch(Context context, Instant now);
}
