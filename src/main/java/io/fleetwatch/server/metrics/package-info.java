/**
 * Prometheus metrics. They are made from the fleet at each scrape, so none outlives its cluster,
 * and they cost nothing while nobody asks.
 */
@NullMarked
package io.fleetwatch.server.metrics;

import org.jspecify.annotations.NullMarked;
