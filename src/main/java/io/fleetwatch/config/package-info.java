/** The configuration file, bound to the settings records of the packages that use them. */
@NullMarked
package io.fleetwatch.config;

import org.jspecify.annotations.NullMarked;
