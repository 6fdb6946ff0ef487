package io.fleetwatch.rollup;

import io.fleetwatch.model.Truth;
import org.jspecify.annotations.Nullable;

/**
 * One piece of knowledge about a condition. The patterns are regular expressions, and one that is
 * absent matches anything. The first rule that matches decides.
 *
 * @param kind matches all of {@code Kind} or of {@code Kind.group}
 * @param condition matches all of the type; {@code state}, {@code phase} and {@code failure} stand
 *     for the status fields of those names, with their value as the reason
 * @param status {@code True} for a condition that is bad when true; otherwise False or Unknown
 *     match
 * @param reason matches all of the reason
 * @param message is looked for within the message
 * @param code the cause code; when absent, it is told from the message
 * @param explanation one sentence, in place of the code's own
 */
public record Rule(
    @Nullable String kind,
    @Nullable String condition,
    @Nullable Truth status,
    @Nullable String reason,
    @Nullable String message,
    Meaning means,
    @Nullable String code,
    @Nullable String explanation) {}
