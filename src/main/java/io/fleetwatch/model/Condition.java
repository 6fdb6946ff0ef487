package io.fleetwatch.model;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A condition of either shape. Text that the object leaves out is empty, and so a number is 0. */
public record Condition(
    String type,
    Truth status,
    String severity,
    String reason,
    String message,
    @Nullable Instant since,
    long observedGeneration) {}
