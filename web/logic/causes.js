/** @import { Cause, Cluster, Health } from "../model.js" */
import { compare, groupBy } from "./collections.js";
import { rank, worstHealth } from "./health.js";

/**
 * @typedef {object} SharedCause
 * @property {string} id the signature
 * @property {Health} health the worst among its clusters
 * @property {Cause} cause the oldest
 * @property {Cluster[]} clusters
 */

/**
 * Errors come before what cannot be seen, and that before waits. Within each, the most shared leads.
 * @param {Cluster[]} clusters
 * @returns {SharedCause[]}
 */
export function sharedCauses(clusters) {
  const groups = groupBy(
    clusters.filter((cluster) => cluster.cause),
    (cluster) => cluster.cause?.signature ?? "",
  );
  const tier = (/** @type {SharedCause} */ group) => Math.max(rank(group.health), rank("Degraded"));
  return [...groups]
    .map(([id, members]) => ({
      id,
      health: worstHealth(members),
      cause: members
        .flatMap((cluster) => cluster.cause ?? [])
        .reduce((oldest, cause) => (cause.since < oldest.since ? cause : oldest)),
      clusters: members,
    }))
    .sort(
      (a, b) =>
        tier(a) - tier(b) ||
        b.clusters.length - a.clusters.length ||
        rank(a.health) - rank(b.health) ||
        compare(a.id, b.id),
    );
}
