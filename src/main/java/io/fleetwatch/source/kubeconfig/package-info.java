/**
 * Kubeconfigs as kubectl reads them: which sources they name, and an authenticated client for each.
 */
@NullMarked
package io.fleetwatch.source.kubeconfig;

import org.jspecify.annotations.NullMarked;
