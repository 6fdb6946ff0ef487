/** @import { Cause, Cluster, Health, Timeline, Transition } from "../model.js" */
import { groupBy } from "./collections.js";
import { idOf, isTrouble, rank } from "./health.js";

export const SECTIONS = /** @type {const} */ (["New", "Still open", "Flapping", "Recovered"]);

/**
 * @typedef {object} Entry What one cluster has been through.
 * @property {typeof SECTIONS[number]} section
 * @property {string} id
 * @property {Health | undefined} health as it is now; nothing once the cluster is gone
 * @property {Cause | undefined} cause of its latest trouble
 * @property {string} at when the trouble began or, if it is over, ended
 */

/** @typedef {[Entry, ...Entry[]]} Item Clusters with the same health and cause. */

/**
 * @param {Cluster[]} clusters as they are now
 * @param {Timeline} timeline from `since`, or from as far back as the server remembers
 * @param {number} since
 * @param {boolean} withGone whether to tell of clusters that have gone away
 */
export function handover(clusters, timeline, since, withGone) {
  const span = { since, remembered: Date.parse(timeline.since) <= since };
  const histories = new Map(
    [...groupBy(timeline.transitions, idOf)].map(([id, steps]) => [id, withoutDarkSpells(steps)]),
  );
  const gone = withGone ? [...histories].filter(([, history]) => history.length && !history.at(-1)?.to) : [];
  const present = new Set(gone.length ? clusters.map((cluster) => cluster.id) : []);
  const entries = [
    ...clusters.flatMap((cluster) => entryOf(cluster.id, cluster, histories.get(cluster.id) ?? [], span)),
    ...gone.flatMap(([id, history]) => (present.has(id) ? [] : entryOf(id, undefined, history, span))),
  ];
  return SECTIONS.map((title) => {
    const members = entries.filter((entry) => entry.section === title);
    return { title, count: members.length, items: itemsOf(members) };
  });
}

/**
 * @param {string} id
 * @param {Cluster | undefined} now
 * @param {Transition[]} history
 * @param {{since: number, remembered: boolean}} span
 * @returns {Entry[]}
 */
function entryOf(id, now, history, { since, remembered }) {
  const flapping = history.some((step) => step.flapping);
  if (now && isTrouble(now.health)) {
    const began = history.findLast((step) => step.from && !isTrouble(step.from) && isTrouble(step.to));
    // Where history has no word of its start, as after a restart, the objects' own times decide.
    const [first] = history;
    const knownOld = remembered && isTrouble(first?.from);
    const starts = [now.since, first?.cause?.since ?? now.since];
    const isNew = began || (!knownOld && starts.every((start) => Date.parse(start) > since));
    const section = flapping ? "Flapping" : isNew ? "New" : "Still open";
    return [{ section, id, health: now.health, cause: now.cause, at: began?.at ?? now.since }];
  }
  const ended = history.findLast((step) => isTrouble(step.from) && !isTrouble(step.to));
  if (!ended) {
    return [];
  }
  const cause = ended.endedCause ?? history.findLast((step) => isTrouble(step.to) && step.cause)?.cause;
  return [
    { section: flapping && now ? "Flapping" : "Recovered", id, health: now?.health, cause, at: ended.at },
  ];
}

/**
 * @param {Entry[]} entries
 * @returns {Item[]}
 */
function itemsOf(entries) {
  const severity = (/** @type {Item} */ [first]) => rank(first.health ?? "Healthy");
  return [...groupBy(entries, (entry) => `${entry.health} ${entry.cause?.signature}`).values()]
    .map((item) => item.sort((a, b) => Date.parse(a.at) - Date.parse(b.at)))
    .sort((a, b) => severity(a) - severity(b) || b.length - a.length);
}

/**
 * A cluster that was out of sight for a while is judged by how it went in and how it came out.
 * @param {Transition[]} steps
 */
function withoutDarkSpells(steps) {
  /** @type {Transition[]} */
  const seen = [];
  for (const step of steps) {
    const dark = seen.at(-1)?.to === "Unknown" ? seen.pop() : undefined;
    seen.push(dark ? { ...step, from: dark.from } : step);
  }
  return seen;
}
