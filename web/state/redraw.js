// The whole page is a function of the state, so a change only has to ask for a redraw.

const BATCH_MS = 250;

let draw = () => {};
let frame = 0;
let batchAt = 0;

/** @param {() => void} drawPage */
export function onRedraw(drawPage) {
  draw = drawPage;
}

export function redrawNow() {
  cancelAnimationFrame(frame);
  frame = 0;
  draw();
}

export function redraw() {
  if (!frame) {
    frame = requestAnimationFrame(redrawNow);
  }
}

/** For the stream: a lone change is drawn at once, and a flood of them four times a second. */
export function redrawInBatch() {
  const now = performance.now();
  if (batchAt <= now) {
    batchAt = Math.max(now, batchAt + BATCH_MS);
    setTimeout(redraw, batchAt - now);
  }
}
