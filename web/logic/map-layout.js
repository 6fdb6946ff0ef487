// Where each cell of the map goes. Only names and the room decide, so a change of health moves nothing.

/**
 * @typedef {object} Scale
 * @property {number} width of a cell with its gap
 * @property {number} height
 * @property {number} label the height of a group's label; 0 where there is no room for labels
 */

/** @typedef {{x: number, y: number, columns: number, width: number, height: number}} Block */

/** The heights of cells that are wide enough for a name. */
const NAMED = [210, 180, 150, 120, 96, 84, 76, 68, 62, 56, 50, 44, 38, 34, 30, 27, 24, 22];
/** A longer name is cut, and a shorter one makes the cell no narrower. */
const LETTERS = { least: 6, most: 18 };
const SQUARES = [
  56, 50, 44, 38, 32, 28, 25, 23, 22, 21, 20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5,
];
const UNLABELLED = [12, 10, 8, 7, 6, 5, 4, 3];
/** Labels are about this many times as wide as they are high. */
const LABEL_SHAPE = 4.25;
/** More groups than this stand in level rows, which are easier to read along. */
const FEW_GROUPS = 12;

/** @param {number} height of a cell with a name */
export function fontSize(height) {
  return Math.min(40, 8 + height / 6.5);
}

/**
 * The largest cells that fit, or else the smallest.
 * @param {number[]} counts of each group's cells
 * @param {{width: number, height: number, label: number}} room
 * @param {number} longestName
 */
export function layOut(counts, room, longestName) {
  const letters = Math.min(Math.max(longestName, LETTERS.least), LETTERS.most);
  const { label } = room;
  const scales = [
    ...NAMED.filter((height) => height <= room.height / 4).map((height) => ({
      width: Math.round(letters * 0.54 * fontSize(height) + 1.1 * height),
      height,
      label,
    })),
    ...SQUARES.filter((size) => size <= room.height / 9).map((size) => ({
      width: size,
      height: size,
      label,
    })),
    ...UNLABELLED.map((size) => ({ width: size, height: size, label: 0 })),
  ].filter((scale) => scale.width <= room.width);
  const cells = counts.reduce((sum, count) => sum + count, 0);
  for (const scale of scales) {
    if (cells * scale.width * scale.height <= room.width * room.height) {
      const layout = arrange(counts, scale, room);
      if (layout.height <= room.height) {
        return layout;
      }
    }
  }
  return arrange(counts, { width: 3, height: 3, label: 0 }, room);
}

/**
 * As few lanes as fit, or else as many as make it least tall.
 * @param {number[]} counts
 * @param {Scale} scale
 * @param {{width: number, height: number}} room
 */
function arrange(counts, scale, room) {
  const gap = scale.label ? Math.round(scale.label * (counts.length > FEW_GROUPS ? 0.45 : 0.6)) : scale.width;
  const narrowest = Math.max(scale.width * (scale.label ? 1 : 4), scale.label * LABEL_SHAPE);
  const mostLanes = Math.min(counts.length, Math.floor((room.width + gap) / (narrowest + gap)));
  let best = inLanes(counts, scale, room.width, 1, gap);
  for (let lanes = 2; lanes <= mostLanes && best.height > room.height; lanes++) {
    const layout = inLanes(counts, scale, room.width, lanes, gap);
    best = layout.height < best.height ? layout : best;
  }
  return best;
}

/**
 * Groups stand in lanes of equal width, dealt out in turn, so that one that grows sends no other elsewhere.
 * @param {number[]} counts
 * @param {Scale} scale
 * @param {number} roomWidth
 * @param {number} lanes
 * @param {number} gap
 */
function inLanes(counts, scale, roomWidth, lanes, gap) {
  const pitch = (roomWidth + gap) / lanes;
  const columns = Math.max(1, Math.min(Math.max(...counts), Math.floor((pitch - gap) / scale.width)));
  const isNamed = scale.width > scale.height;
  const cellWidth = isNamed ? Math.floor(Math.min((pitch - gap) / columns, scale.width * 2)) : scale.width;
  const bottoms = new Array(lanes).fill(0);
  /** @type {Block[]} */
  const blocks = counts.map((count, index) => {
    const lane = index % lanes;
    if (lane === 0 && counts.length > FEW_GROUPS) {
      bottoms.fill(Math.max(...bottoms));
    }
    const y = bottoms[lane];
    const height = Math.ceil(count / columns) * scale.height;
    bottoms[lane] = y + scale.label + height + gap;
    return { x: Math.round(lane * pitch), y: y + scale.label, columns, width: columns * cellWidth, height };
  });
  return { scale: { ...scale, width: cellWidth }, blocks, height: Math.max(0, Math.max(...bottoms) - gap) };
}
