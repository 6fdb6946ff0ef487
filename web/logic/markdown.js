/** @import { handover, Item } from "./handover.js" */
import { isTrouble } from "./health.js";
import { heading, isDated, number, plural, utc } from "./words.js";

/**
 * @param {ReturnType<typeof handover>} sections
 * @param {{since: number, filter: string, caveats: string[]}} scope
 */
export function handoverMarkdown(sections, { since, filter, caveats }) {
  const blocks = [
    "# Fleet handover",
    `From ${utc(since)} to ${utc(Date.now())}${filter && `, for ${code(filter)}`}.`,
    ...caveats.map((caveat) => `> ${caveat}`),
    ...sections.flatMap(({ title, count, items }) => [
      `## ${title} (${number(count)})`,
      items.map(itemLines).join("\n") || "None.",
    ]),
  ];
  return `${blocks.join("\n\n")}\n`;
}

/** @param {Item} item */
function itemLines(item) {
  const [{ health, cause }] = item;
  const what = cause ? `${heading(cause.code).replace(/[^\w ]|_/g, "")}: ${code(cause.message)}` : "";
  const why = what && (isTrouble(health) ? ` ${what}` : ` Was: ${what}`);
  return [
    `- **${health ?? "Deleted"}**, ${plural(item.length, "cluster")}.${why}`,
    ...item.map((entry) => `  - ${code(entry.id)}${isDated(entry.at) ? ` since ${utc(entry.at)}` : ""}`),
  ].join("\n");
}

/**
 * A code span on one line. Unlike escapes, it also keeps mentions and bare links from coming alive.
 * @param {string} text
 */
function code(text) {
  const line = text.replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, " ").trim();
  const longest = (line.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  const fence = "`".repeat(longest + 1);
  return longest || !line ? `${fence} ${line} ${fence}` : `${fence}${line}${fence}`;
}
