import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { SMTPServer } from "smtp-server";

export interface MailSink {
  url: string;
  count: number;
  /** By `performance.now()`. */
  lastAt: number;
  /** Resolves at the next mail with this in its source. */
  next(words: string): Promise<void>;
  close(): Promise<void>;
}

/** An SMTP server on loopback that only counts, since it shares the store's processors. */
export async function openMailSink(): Promise<MailSink> {
  let awaited: { words: string; tell(): void } | undefined;
  const smtp = new SMTPServer({
    disabledCommands: ["STARTTLS", "AUTH"],
    disableReverseLookup: true,
    closeTimeout: 100,
    onData(stream, _, done) {
      stream.on("data", (chunk: Buffer) => awaited && chunk.includes(awaited.words) && awaited.tell());
      stream.on("end", () => {
        sink.count++;
        sink.lastAt = performance.now();
        done();
      });
    },
  });
  // The store is killed with its connections open.
  const listener = smtp.on("error", () => {}).listen(0, "127.0.0.1");
  await once(listener, "listening");
  const sink: MailSink = {
    url: `smtp://127.0.0.1:${(listener.address() as AddressInfo).port}`,
    count: 0,
    lastAt: 0,
    next: (words) =>
      new Promise((tell) => {
        awaited = { words, tell };
      }),
    close: () => new Promise((closed) => smtp.close(closed)),
  };
  return sink;
}
