package io.fleetwatch.model;

import java.util.List;

/** The answer of {@code causes} and {@code /api/v1/causes}, the most shared first. */
public record CauseList(List<CauseGroup> causes) {}
