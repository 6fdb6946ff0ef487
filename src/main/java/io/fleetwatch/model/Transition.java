package io.fleetwatch.model;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A change of a cluster's health or cause.
 *
 * @param from null when the cluster appeared
 * @param to null when it went away
 * @param endedCause the cause that it had, set only when it leaves trouble
 */
public record Transition(
    Instant at,
    String managementCluster,
    String namespace,
    String name,
    @Nullable Health from,
    @Nullable Health to,
    @Nullable Cause cause,
    @Nullable Cause endedCause,
    boolean flapping) {}
