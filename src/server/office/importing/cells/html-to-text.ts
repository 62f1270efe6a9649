import { createRequire } from "node:module";
import type * as library from "html-to-text";

const TAGS = {
  skip: "head title template noscript iframe object svg select textarea",
  inline: "a aside footer form header img main nav wbr",
  paragraph: "p h1 h2 h3 h4 h5 h6 ul ol dl table blockquote pre hr section article figure",
  line: "div li tr dt dd caption figcaption",
  cell: "td th",
  br: "br",
};
const SKIPPED = new Set(TAGS.skip.split(" "));

/** The library recurses, so deeper markup keeps its words and loses its layout. */
const MAX_DEPTH = 500;
let depth = 0;

const descend: library.FormatCallback = ({ children }, walk, builder) => {
  depth++;
  if (depth < MAX_DEPTH) walk(children, builder);
  else {
    const waiting = children.toReversed();
    for (let node = waiting.pop(); node; node = waiting.pop()) {
      if (node.type === "text") builder.addInline(`${node.data} `);
      if (node.type === "tag" && !SKIPPED.has(node.name ?? ""))
        for (const child of node.children.toReversed()) waiting.push(child);
    }
  }
  depth--;
};

/** The next number of each open list, or null for bullets. */
const lists: (number | null)[] = [];

/**
 * The library's layouts would change the descriptions that earlier imports stored. So an element only leaves marks
 * around its text, each between tabs, and `separator` lays out the marks between two words.
 */
function marking(kind: string): library.FormatCallback {
  return (element, walk, builder, options) => {
    const { name } = element;
    const edge = kind === "paragraph" && lists.length > 0 ? "line" : kind;
    const [isList, isItem, number] = [name === "ul" || name === "ol", name === "li", lists.at(-1)];
    builder.addLiteral(`\t${edge}\t${isItem ? `\tbullet:${number ? `${number}.` : "•"} \t` : ""}`);
    if (isItem && number) lists[lists.length - 1] = number + 1;
    if (isList) lists.push(name === "ol" ? 1 : null);
    descend(element, walk, builder, options);
    if (isList) lists.pop();
    if (isItem) builder.addLiteral("\tbullet:\t");
    if (kind !== "br") builder.addLiteral(`\t${kind === "cell" ? "cell end" : edge}\t`);
  };
}

const OPTIONS: library.HtmlToTextOptions = {
  wordwrap: false,
  // No text can forge a mark, even with an entity: tabs and the other control characters become spaces.
  whitespaceCharacters: "\t",
  // @ts-expect-error The library takes a function too, which its published types lack.
  encodeCharacters: (text: string) => text.replace(/(?![ \n])[\s\p{Cc}]/gu, " "),
  baseElements: { selectors: [] },
  // Stops the search for base elements. `descend` never lets the text get this deep.
  limits: { maxDepth: MAX_DEPTH + 1 },
  formatters: {
    inline: descend,
    ...Object.fromEntries(["paragraph", "line", "cell", "br"].map((kind) => [kind, marking(kind)])),
  },
  selectors: Object.entries(TAGS).flatMap(([format, tags]) =>
    tags.split(" ").map((selector) => ({ selector, format })),
  ),
};

function separator(gap: string, isFirst: boolean): string {
  let [breaks, isAtEdge, bullet] = [0, false, ""];
  for (const [, mark] of gap.matchAll(/\t([^\t]*)\t|\n/g)) {
    if (!mark) breaks += Number(!isAtEdge);
    else if (mark.startsWith("bullet:")) bullet = mark.replace("bullet:", "");
    else if (mark !== "cell") {
      if (mark !== "cell end" && !isAtEdge) breaks = 0;
      if (mark !== "cell end")
        breaks = Math.max(breaks + Number(mark === "br"), mark === "paragraph" ? 2 : 1);
      isAtEdge = true;
    }
  }
  const space = gap.includes("\tcell\t") ? " | " : gap.replaceAll("\tcell end\t", "") && " ";
  return (isFirst ? "" : "\n".repeat(Math.min(breaks, 2)) || space) + bullet;
}

let withMarks: library.compiledFunction | undefined;

/** Plain text that keeps paragraphs, line breaks and lists. Bare line breaks count, as they do in WordPress. */
export function htmlToText(html: string): string {
  // Loaded at first use, which spares every start its time.
  withMarks ??= (createRequire(import.meta.url)("html-to-text") as typeof library).compile(OPTIONS);
  [lists.length, depth] = [0, 0];
  return withMarks(html).replace(/(?:[ \n]|\t[^\t]*\t)+/g, (gap, at, text) => {
    if (at + gap.length === text.length) return "";
    return gap === " " && at > 0 ? gap : separator(gap, at === 0);
  });
}
