/** @import { Cluster } from "../model.js" */
/** @import { layOut } from "../logic/map-layout.js" */
import { fontSize } from "../logic/map-layout.js";
import { MARKS } from "./glyphs.js";

/**
 * @typedef {object} Picture
 * @property {{name: string, href: string, clusters: Cluster[]}[]} groups
 * @property {(cluster: Cluster) => string} fillOf names a pair of colours, --cell-NAME and --on-NAME
 * @property {number} longestName
 * @property {string} theme
 */

const SMALLEST_MARK = 7;
const marks = new Map(Object.entries(MARKS).map(([health, path]) => [health, new Path2D(path)]));

/** @type {Map<string, string>} */
const colours = new Map();

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Picture} picture
 * @param {ReturnType<typeof layOut>} layout
 * @param {number} roomWidth
 */
export function paint(canvas, { groups, fillOf, theme }, { scale, blocks, height }, roomWidth) {
  const density = devicePixelRatio;
  canvas.width = Math.ceil(roomWidth * density);
  canvas.height = Math.ceil(height * density);
  canvas.style.width = `${canvas.width / density}px`;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const gap = scale.height < 12 ? 1 : scale.height < 22 ? 2 : scale.height < 50 ? 3 : 6;
  const snap = (/** @type {number} */ length) => Math.round(length * density);
  const cell = { width: snap(scale.width - gap), height: snap(scale.height - gap), small: scale.height < 9 };
  if (scale.width > scale.height) {
    pen.font = `500 ${snap(fontSize(scale.height))}px ${getComputedStyle(canvas).fontFamily}`;
    pen.textBaseline = "middle";
  }
  let fill = "";
  let paper = "";
  let ink = "";
  blocks.forEach((block, group) => {
    groups[group]?.clusters.forEach((cluster, index) => {
      const x = snap(block.x + (index % block.columns) * scale.width);
      const y = snap(block.y + Math.floor(index / block.columns) * scale.height);
      if (fill !== fillOf(cluster)) {
        fill = fillOf(cluster);
        paper = colour(canvas, theme, `--cell-${fill}`);
        ink = colour(canvas, theme, `--on-${fill}`);
        pen.fillStyle = paper;
      }

      tile(pen, x, y, cell);
      if (scale.width > scale.height || (cluster.health !== "Healthy" && scale.height >= SMALLEST_MARK)) {
        pen.fillStyle = ink;
        inscribe(pen, x, y, cell, cluster);
        pen.fillStyle = paper;
      }
    });
  });
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {number} x
 * @param {number} y
 * @param {{width: number, height: number, small: boolean}} cell
 */
function tile(pen, x, y, { width, height, small }) {
  if (small) {
    pen.fillRect(x, y, width, height);
  } else {
    pen.beginPath();
    pen.roundRect(x, y, width, height, Math.min(height / 5.5, 8 * devicePixelRatio));
    pen.fill();
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {number} x
 * @param {number} y
 * @param {{width: number, height: number}} cell
 * @param {Cluster} cluster
 */
function inscribe(pen, x, y, { width, height }, { name, health }) {
  const named = width > height;
  const size = Math.min(height, 8 * devicePixelRatio + height * (named ? 0.36 : 0.55));
  const inset = named ? size / 8 : (width - size) / 2;
  if (named) {
    const margin = size * 0.4;
    const room = width - margin - (health === "Healthy" ? margin : size + inset);
    pen.fillText(shorten(pen, name, room), x + margin, y + height / 2 + 1);
  }
  pen.setTransform(size / 16, 0, 0, size / 16, x + width - size - inset, y + (height - size) / 2);
  pen.fill(marks.get(health) ?? new Path2D(), "evenodd");
  pen.resetTransform();
}

/**
 * Cuts from the middle, since the names of a fleet tend to differ at their ends.
 * @param {CanvasRenderingContext2D} pen
 * @param {string} name
 * @param {number} room
 */
function shorten(pen, name, room) {
  let text = name;
  for (let half = name.length >> 1; half > 1 && pen.measureText(text).width > room; half--) {
    text = `${name.slice(0, half - 1)}…${name.slice(-half)}`;
  }
  return text;
}

/**
 * The style sheet owns the palette. A canvas takes only resolved colours.
 * @param {HTMLElement} element
 * @param {string} theme
 * @param {string} property
 */
function colour(element, theme, property) {
  const key = theme + property;
  if (!colours.has(key)) {
    element.style.color = `var(${property})`;
    colours.set(key, getComputedStyle(element).color);
  }
  return colours.get(key) ?? "";
}
