/** @import { Cluster, Rollout, Status } from "../model.js" */
import { compareNaturally, groupBy } from "./collections.js";

/** @typedef {Rollout | "Unknown"} Stage */

/** @type {readonly Stage[]} */
export const STAGES = ["Done", "Moving", "Held", "Stuck", "Unknown"];
export const NO_VERSION = "none";

/**
 * A cluster that cannot be seen is never counted as done.
 * @param {Status} cluster
 * @returns {Stage}
 */
export function stageOf(cluster) {
  return cluster.health === "Unknown" ? "Unknown" : cluster.rollout;
}

/** @param {Status} cluster */
export function versionOf(cluster) {
  return cluster.version ?? NO_VERSION;
}

/**
 * The versions that a cluster has yet to leave.
 * @param {Status} cluster
 */
export function otherVersions(cluster) {
  return cluster.runningVersions.filter((version) => version !== cluster.version);
}

/** @param {Cluster[]} clusters */
export function countStages(clusters) {
  const counts = { Done: 0, Moving: 0, Held: 0, Stuck: 0, Unknown: 0 };
  for (const cluster of clusters) {
    counts[stageOf(cluster)]++;
  }
  return counts;
}

/**
 * Clusters by the version that they ask for, newest first.
 * @param {Cluster[]} clusters
 */
export function waves(clusters) {
  const bare = (/** @type {string} */ version) => (version === NO_VERSION ? "" : version.replace(/^v/, ""));
  return [...groupBy(clusters, versionOf)]
    .map(([version, members]) => ({ version, total: members.length, stages: countStages(members) }))
    .sort((a, b) => compareNaturally(bare(b.version), bare(a.version)));
}
