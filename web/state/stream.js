// Keeps one event stream open while the tab is visible, and knows when it is not to be trusted.

import { applyEvent, FLEET_EVENTS, fleet } from "./fleet.js";
import { redraw, redrawInBatch } from "./redraw.js";
import { readSession } from "./session.js";

/** @typedef {"connecting" | "live" | "cut-off" | "turned-away" | "signed-out" | "forbidden"} Link */

/** Two heartbeats missed, and a little more. */
const QUIET_MS = 35_000;
const WATCHDOG_MS = 1_000;
const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 10_000;
const EVENTS = "api/v1/events?trees=true";

/** @type {Record<number, Link>} */
const REFUSALS = { 401: "signed-out", 403: "forbidden" };

export const stream = {
  /** @type {Link} */ link: "connecting",
  /** When what is shown was last known to be true. */
  currentAt: 0,
};

/** @type {EventSource | undefined} */
let source;
let lastEventId = "";
let heardAt = 0;
let retryMs = FIRST_RETRY_MS;
let retry = 0;

export function followStream() {
  document.addEventListener("visibilitychange", followVisibility);
  addEventListener("online", reconnect);
  setInterval(() => source && Date.now() - heardAt > QUIET_MS && lose("cut-off"), WATCHDOG_MS);
  reconnect();
}

export function reconnect() {
  close();
  if (document.hidden) {
    return;
  }
  heardAt = Date.now();
  source = new EventSource(lastEventId ? `${EVENTS}&lastEventId=${encodeURIComponent(lastEventId)}` : EVENTS);
  for (const type of FLEET_EVENTS) {
    source.addEventListener(type, receive);
  }
  source.addEventListener("heartbeat", hear);
  source.addEventListener("refused", () => lose("turned-away"));
  source.addEventListener("error", () => {
    const refused = source?.readyState === EventSource.CLOSED;
    // Streams also end in the ordinary course of things, so one that was live gets a quiet second try.
    lose(stream.link === "live" ? "connecting" : "cut-off");
    if (refused) {
      explainRefusal();
    }
  });
}

function followVisibility() {
  if (stream.link === "live") {
    become("connecting");
  }
  reconnect();
}

/** @param {MessageEvent<string>} event */
function receive(event) {
  applyEvent(event.type, event.data);
  if (event.type === "reset") {
    // An id from before a snapshot must not resume into half of that snapshot.
    lastEventId = "";
    become(stream.link === "live" ? "connecting" : stream.link);
  } else if (event.type === "synced") {
    retryMs = FIRST_RETRY_MS;
    become("live");
  } else if (stream.link === "live") {
    redrawInBatch();
  }
  hear(event);
}

/** @param {MessageEvent<string>} event */
function hear(event) {
  heardAt = Date.now();
  if (stream.link === "live") {
    stream.currentAt = heardAt;
    lastEventId = event.lastEventId || lastEventId;
  }
}

/**
 * The browser gives up for good after a 502, so every retry is ours.
 * @param {Link} link
 */
function lose(link) {
  close();
  if (link !== "cut-off" || !Object.values(REFUSALS).includes(stream.link)) {
    become(link);
  }
  retry = setTimeout(reconnect, retryMs * (0.5 + Math.random() / 2));
  retryMs = Math.min(retryMs * 2, LONGEST_RETRY_MS);
}

/** An EventSource does not tell why it was refused, and a plain request does. */
async function explainRefusal() {
  const refusal = REFUSALS[await readSession()];
  if (refusal && fleet.loaded) {
    // The same URL now gives the sign-in page, and what may no longer be seen leaves the screen.
    location.reload();
  } else if (stream.link !== "live") {
    become(refusal ?? "cut-off");
  }
}

function close() {
  clearTimeout(retry);
  source?.close();
  source = undefined;
}

/** @param {Link} link */
function become(link) {
  stream.link = link;
  redraw();
}
