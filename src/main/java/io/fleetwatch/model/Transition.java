package io.fleetwatch.model;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A change of a cluster's health or cause.
 *
 * @param from null when the cluster appeared
 * @param to null when it went away
 */
public record Transition(
    Instant at,
    String managementCluster,
    String namespace,
    String name,
    @Nullable Health from,
    @Nullable Health to,
    @Nullable Cause cause,
    boolean flapping) {}
