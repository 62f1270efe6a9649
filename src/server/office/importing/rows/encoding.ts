import { chardet, type DetectionResult } from "jschardet";
import { MAX_IMPORT_BYTES } from "#domain/catalog/imports.ts";
import { inThread } from "../common/in-thread.ts";

export const UNICODE_ENCODINGS: string[] = ["utf-8", "utf-16", "utf-16-le", "utf-16-be"];

/** The detector cannot give way, and would keep shoppers waiting for seconds on the largest file. */
const MOST_BYTES_ON_MAIN_THREAD = 1024 * 1024;
const DETECT = "({ chardet }, input) => chardet.detect(...input)";

/** Which of these encodings the bytes are in, as iconv-lite names it. Undefined for what is not text. */
export async function encodingOf(bytes: Uint8Array, includeEncodings: string[]): Promise<string | undefined> {
  // The whole file is looked at: the only accent may be in the last row.
  const options = { includeEncodings, maxBytes: MAX_IMPORT_BYTES };
  const { encoding } =
    bytes.length > MOST_BYTES_ON_MAIN_THREAD
      ? await inThread<DetectionResult>("jschardet", DETECT, [bytes, options])
      : chardet.detect(bytes, options);
  // The byte order is left to iconv-lite, which finds it up to 0.7. The detector swaps it in a list of figures.
  return encoding?.replace(/-[lb]e$/, "");
}
