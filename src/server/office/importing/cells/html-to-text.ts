import { Parser } from "htmlparser2";

const tags = (names: string): Set<string> => new Set(names.split(" "));
const UNSEEN = tags("script style head title template noscript iframe object svg select textarea");
const PARAGRAPHS = tags("p h1 h2 h3 h4 h5 h6 ul ol dl table blockquote pre hr section article figure");
const LINES = tags("div li tr dt dd caption figcaption");

/** Plain text that keeps paragraphs, line breaks and lists. Bare line breaks count, as they do in WordPress. */
export function htmlToText(html: string): string {
  const pieces: string[] = [];
  /** The next number of each open list, or null for bullets. */
  const lists: (number | null)[] = [];
  let unseenDepth = 0;
  // What separates the next word from the last is held back, so that empty markup leaves nothing.
  let breaks = 0;
  let isBlockEdge = false;
  let gap = "";
  let bullet = "";

  function markEdge(tag: string): void {
    if (!PARAGRAPHS.has(tag) && !LINES.has(tag)) return;
    const wanted = PARAGRAPHS.has(tag) && lists.length === 0 ? 2 : 1;
    breaks = isBlockEdge ? Math.max(breaks, wanted) : wanted;
    isBlockEdge = true;
  }

  function write(word: string): void {
    if (pieces.length > 0) pieces.push(breaks > 0 ? "\n".repeat(Math.min(breaks, 2)) : gap);
    pieces.push(bullet, word);
    [breaks, isBlockEdge, gap, bullet] = [0, false, "", ""];
  }

  new Parser({
    onopentag(tag) {
      if (UNSEEN.has(tag)) unseenDepth++;
      markEdge(tag);
      if (tag === "br" && !isBlockEdge) [breaks, isBlockEdge] = [1, true];
      else if (tag === "br") breaks++;
      if (tag === "td" || tag === "th") gap = " | ";
      if (tag === "ul" || tag === "ol") lists.push(tag === "ol" ? 1 : null);
      if (tag !== "li") return;
      const number = lists.at(-1);
      bullet = number ? `${number}. ` : "• ";
      if (number) lists[lists.length - 1] = number + 1;
    },
    onclosetag(tag) {
      if (UNSEEN.has(tag)) unseenDepth--;
      if (tag === "ul" || tag === "ol") lists.pop();
      if (tag === "li") bullet = "";
      if (tag === "td" || tag === "th") isBlockEdge = true;
      markEdge(tag);
    },
    ontext(text) {
      if (unseenDepth > 0) return;
      // An entity can spell a control character.
      for (const [token, word] of text.matchAll(/([^\s\p{Cc}]+)|[\s\p{Cc}]/gu)) {
        if (word) write(word);
        else if (token === "\n" && !isBlockEdge) breaks++;
        else gap ||= " ";
      }
    },
  }).end(html);
  return pieces.join("");
}
