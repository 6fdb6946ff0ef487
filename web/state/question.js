import { redraw } from "./redraw.js";

const TIMEOUT_MS = 30_000;
const RETRY_MS = 3_000;
/** A costly question is asked less often: it may take up a fifth of the time. */
const REST_PER_WORK = 4;

/**
 * A question to the server that a view asks each time it is drawn. It goes out at once when the URL
 * changes, and again, at a measured pace, when the revision does.
 * @template T
 */
export class Question {
  /** @type {{url: string, value?: T, status: number, problem?: string} | undefined} */
  answer;
  #url = "";
  #revision = 0;
  #restMs;
  #busy = false;
  #request = new AbortController();
  #rest = 0;

  /** @param {number} restMs the least time between two requests for one URL */
  constructor(restMs) {
    this.#restMs = restMs;
  }

  /**
   * @param {string} url
   * @param {number} revision
   * @returns the answer for this URL, once there is one
   */
  ask(url, revision) {
    if (url !== this.#url || (revision !== this.#revision && !this.#busy)) {
      this.#url = url;
      this.#revision = revision;
      this.#send(url);
    }
    return this.answer?.url === url ? this.answer : undefined;
  }

  forget() {
    this.#request.abort();
    this.#url = "";
    this.answer = undefined;
  }

  /** @param {string} url */
  async #send(url) {
    this.#request.abort();
    clearTimeout(this.#rest);
    const request = new AbortController();
    this.#request = request;
    this.#busy = true;
    const began = performance.now();
    const answer = await get(url, AbortSignal.any([request.signal, AbortSignal.timeout(TIMEOUT_MS)]));
    if (request.signal.aborted) {
      return;
    }
    const passing = answer.status === 0 || answer.status === 429 || answer.status >= 500;
    this.answer = {
      url,
      ...(passing && this.answer?.url === url && { value: this.answer.value }),
      ...answer,
    };
    if (passing) {
      this.#revision = Number.NaN;
    }
    this.#rest = setTimeout(
      () => {
        this.#busy = false;
        redraw();
      },
      passing ? RETRY_MS : Math.max(this.#restMs, (performance.now() - began) * REST_PER_WORK),
    );
    redraw();
  }
}

/**
 * @param {string} url
 * @param {AbortSignal} signal
 */
async function get(url, signal) {
  try {
    const response = await fetch(url, { signal });
    const { ok, status } = response;
    if (ok) {
      return { status, value: await response.json() };
    }
    const problem = await response.json().catch(() => {});
    return { status, problem: String(problem?.detail ?? `The server answered ${status}.`) };
  } catch {
    return { status: 0, problem: "The server cannot be reached." };
  }
}
