import { unescape as decodePercents } from "node:querystring";
import { Parser } from "htmlparser2";
import iconv from "iconv-lite";
import { type Entry, fromBufferPromise } from "yauzl";
import { giveWay } from "#server/platform/give-way.ts";
import { UnreadableFile } from "../../common/draft.ts";
import { MAX_UNPACKED_BYTES } from "../../common/limits.ts";
import type { Watcher } from "../../common/pace.ts";
import { encodingOf, UNICODE_ENCODINGS } from "../encoding.ts";
import { workbookMessages } from "./messages.ts";

const MAX_ENTRIES = 20_000;
const MAX_DEPTH = 50;
/** The most parts, sheets or cell styles. Excel stops at 65,490 styles. */
const MAX_LISTED = 200_000;

export type Attributes = Record<string, string | undefined>;

/** Tags come without their namespace's prefix. */
export interface XmlReader {
  open?(tag: string, attributes: Attributes): void;
  text?(text: string): void;
  close?(tag: string): void;
}

export interface Archive {
  has(path: string): boolean;
  /** Streams one XML part through the reader. */
  read(path: string, reader: XmlReader, watch?: Watcher): Promise<void>;
}

function parserFor(reader: XmlReader): Parser {
  const local = (tag: string): string => tag.slice(tag.indexOf(":") + 1);
  let depth = 0;
  return new Parser(
    {
      onopentag(tag, attributes) {
        if (++depth > MAX_DEPTH) throw new UnreadableFile(workbookMessages.damaged);
        reader.open?.(local(tag), attributes);
      },
      ontext: reader.text,
      onclosetag(tag) {
        depth--;
        reader.close?.(local(tag));
      },
    },
    { xmlMode: true },
  );
}

function damaged(): never {
  throw new UnreadableFile(workbookMessages.damaged);
}

export function requireFew(count: number): void {
  if (count > MAX_LISTED) damaged();
}

/** Letter case does not tell parts apart, and a space may be written as %20 in a link, in the zip or in both. */
function keyOf(path: string): string {
  return decodePercents(path).toLowerCase();
}

/** A part is refused by the size it declares, and the library stops one that unpacks to more than that. */
export async function openArchive(file: Uint8Array): Promise<Archive> {
  const buffer = Buffer.from(file.buffer, file.byteOffset, file.length);
  const zip = await fromBufferPromise(buffer, { validateEntrySizes: true }).catch(damaged);
  if (zip.entryCount > MAX_ENTRIES) damaged();
  const entries = new Map<string, Entry>();
  try {
    for await (const entry of zip.eachEntry()) entries.set(keyOf(entry.fileName), entry);
  } catch {
    damaged();
  }

  async function* chunksOf(entry: Entry): AsyncGenerator<Buffer> {
    try {
      yield* await zip.openReadStreamPromise(entry);
    } catch {
      damaged();
    }
  }

  let unpacked = 0;
  return {
    has: (path) => entries.has(keyOf(path)),
    async read(path, reader, watch) {
      const entry = entries.get(keyOf(path)) ?? damaged();
      unpacked += entry.uncompressedSize;
      if (unpacked > MAX_UNPACKED_BYTES) throw new UnreadableFile(workbookMessages.tooLarge);
      const parser = parserFor(reader);
      let decoder: ReturnType<typeof iconv.getDecoder> | undefined;
      let done = 0;
      for await (const chunk of chunksOf(entry)) {
        decoder ??= iconv.getDecoder((await encodingOf(chunk, UNICODE_ENCODINGS)) ?? damaged());
        parser.write(decoder.write(chunk));
        done += chunk.length;
        await watch?.({ stage: "opening", done, total: entry.uncompressedSize });
        await giveWay();
      }
      parser.end(decoder?.end());
    },
  };
}
