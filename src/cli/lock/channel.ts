import type { Socket } from "node:net";
import { createInterface } from "node:readline";

/** Messages between two Jabita processes of one user, a line of JSON each. */
export interface Channel {
  send(message: unknown): void;
  /** Undefined once the other side has gone. */
  receive<Message>(): Promise<Message | undefined>;
  /** Resolves when all that was sent has left this process. */
  close(): Promise<void>;
}

export function openChannel(socket: Socket): Channel {
  const reader = createInterface({ input: socket });
  const lines = reader[Symbol.asyncIterator]();
  reader.on("error", () => reader.close());
  socket.on("close", () => reader.close());
  if (socket.destroyed) reader.close();
  return {
    send: (message) => void socket.write(`${JSON.stringify(message)}\n`),
    async receive() {
      try {
        const { value } = await lines.next();
        return JSON.parse(value);
      } catch {
        // The connection ended, perhaps in the middle of a line.
        return undefined;
      }
    },
    close: () => new Promise((closed) => socket.end(() => closed())),
  };
}
