import { Parser } from "htmlparser2";

/** The elements of a page that have these ids, as they are written in it. */
export function partsOf(html: string, ids: string[]): string {
  const starts: (number | null)[] = [];
  let parts = "";
  const parser: Parser = new Parser({
    onopentag: (_, { id }) => starts.push(id && ids.includes(id) ? parser.startIndex : null),
    onclosetag() {
      const start = starts.pop();
      if (typeof start === "number") parts += html.slice(start, parser.endIndex + 1);
    },
  });
  parser.end(html);
  return parts;
}
