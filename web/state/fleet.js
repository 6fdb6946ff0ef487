// The whole fleet as the stream tells it. It holds the newest state of each cluster and nothing older.

/** @import { Cluster, Key, Source, Status } from "../model.js" */
import { compare, memo, naturalKey } from "../logic/collections.js";
import { idOf } from "../logic/health.js";

const empty = () => ({
  /** @type {Map<string, Cluster>} */ clusters: new Map(),
  /** @type {Map<string, Source>} */ sources: new Map(),
});

let shown = empty();
/** A snapshot is gathered aside and swapped in whole, so that half a fleet is never shown. */
let gathered = shown;
let events = 0;
let statusRevision = 0;

const sortedClusters = memo((/** @type {number} */ _revision) =>
  [...shown.clusters.values()].sort((a, b) => compare(a.sortKey, b.sortKey)),
);

export const fleet = {
  loaded: false,
  /** Rises with every event that can change the answer to a question. */
  revision: () => events,
  /** In order of name. The same array until a status changes. */
  clusters: () => sortedClusters(statusRevision),
  cluster: (/** @type {string} */ id) => shown.clusters.get(id),
  sources: () => [...shown.sources.values()],
  source: (/** @type {string} */ name) => shown.sources.get(name),
};

/** @type {Record<string, (data: any) => void>} */
const handlers = {
  reset() {
    gathered = empty();
  },
  synced() {
    shown = gathered;
    fleet.loaded = true;
    statusRevision = events;
  },
  cluster(/** @type {Status} */ status) {
    const id = idOf(status);
    const sortKey = gathered.clusters.get(id)?.sortKey ?? `${naturalKey(status.name)} ${id}`;
    gathered.clusters.set(
      id,
      Object.assign(status, { id, sortKey, sinceMs: Date.parse(status.since), revision: events }),
    );
    statusRevision = events;
  },
  "tree-changed"(/** @type {Key} */ key) {
    const cluster = gathered.clusters.get(idOf(key));
    if (cluster) {
      cluster.revision = events;
    }
  },
  "cluster-removed"(/** @type {Key} */ key) {
    gathered.clusters.delete(idOf(key));
    statusRevision = events;
  },
  "management-cluster"(/** @type {Source} */ source) {
    gathered.sources.set(source.name, source);
    statusRevision = events;
  },
  "management-cluster-removed"(/** @type {{name: string}} */ { name }) {
    gathered.sources.delete(name);
  },
};

export const FLEET_EVENTS = Object.keys(handlers);

/**
 * @param {string} type
 * @param {string} json
 */
export function applyEvent(type, json) {
  events++;
  handlers[type]?.(JSON.parse(json));
}
