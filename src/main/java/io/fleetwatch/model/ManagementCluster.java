package io.fleetwatch.model;

import java.time.Instant;
import java.util.List;

/** A source, and since when it has been in its state. */
public record ManagementCluster(
    String name, SourceState state, Instant since, List<Problem> problems) {}
