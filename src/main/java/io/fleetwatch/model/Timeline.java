package io.fleetwatch.model;

import java.time.Instant;
import java.util.List;

/** The answer of {@code /api/v1/history}: all transitions after {@code since}, oldest first. */
public record Timeline(Instant since, List<Transition> transitions) {}
