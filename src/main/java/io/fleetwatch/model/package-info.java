/**
 * The words that every other package shares: objects as we keep them, and answers as we give them.
 */
@NullMarked
package io.fleetwatch.model;

import org.jspecify.annotations.NullMarked;
