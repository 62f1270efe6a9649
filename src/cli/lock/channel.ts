import type { Socket } from "node:net";
import { createInterface } from "node:readline";

/** Messages between two Jabita processes of one user, a line of JSON each. */
export interface Channel {
  send(message: unknown): void;
  /** Undefined once the other side has gone. */
  receive<Message>(): Promise<Message | undefined>;
  close(): void;
}

export function openChannel(socket: Socket): Channel {
  const reader = createInterface({ input: socket });
  const lines = reader[Symbol.asyncIterator]();
  reader.on("error", () => reader.close());
  socket.on("close", () => reader.close());
  if (socket.destroyed) reader.close();
  return {
    // Escaped, because `readline` in later versions of Node ends a line at these two as well.
    send: (message) =>
      void socket.write(
        `${JSON.stringify(message).replaceAll("\u2028", "\\u2028").replaceAll("\u2029", "\\u2029")}\n`,
      ),
    async receive() {
      try {
        const { value } = await lines.next();
        return JSON.parse(value);
      } catch {
        // The connection ended, perhaps in the middle of a line.
        return undefined;
      }
    },
    close: () => void socket.end(),
  };
}
