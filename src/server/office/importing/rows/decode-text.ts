import iconv from "iconv-lite";
import { UnreadableFile } from "../common/draft.ts";
import { fileMessages } from "../common/messages.ts";
import { encodingOf, UNICODE_ENCODINGS } from "./encoding.ts";

/** With the Mac's and DOS's among them, short Windows files would be taken for those. */
const ENCODINGS = [...UNICODE_ENCODINGS, "windows-1252"];
/** DOS ends a file with Ctrl-Z. */
const END_OF_FILE = 0x1a;

/** The text of a file saved as UTF-8, UTF-16 or Windows-1252. */
export async function decodeText(file: Uint8Array): Promise<string> {
  const bytes = file.at(-1) === END_OF_FILE ? file.subarray(0, -1) : file;
  const encoding = await encodingOf(bytes, ENCODINGS);
  if (!encoding) throw new UnreadableFile(fileMessages.binary);
  // Lists that were pasted together have a byte-order mark each.
  const text = iconv.decode(bytes, encoding).replaceAll("\ufeff", "");
  if (text.trim() === "") throw new UnreadableFile(fileMessages.empty);
  return text;
}
