import { redraw } from "./redraw.js";

const TIMEOUT_MS = 10_000;

/** @type {{viewer?: {name: string, via: string, limited: boolean, canSignOut: boolean}}} */
export const session = {};

/** @returns the status of the answer, or 0 if none came */
export async function readSession() {
  try {
    const response = await fetch("session", { signal: AbortSignal.timeout(TIMEOUT_MS) });
    session.viewer = response.ok ? await response.json() : undefined;
    redraw();
    return response.status;
  } catch {
    return 0;
  }
}

export async function signOut() {
  await fetch("session", { method: "DELETE" });
  location.reload();
}
