import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { afterAll } from "vitest";

/** The connection to a server on loopback, which a test can spoil. */
export interface Relay {
  port: number;
  /** While true, connections stay open and nothing passes, as when a cable is pulled. */
  isSilent: boolean;
  /** Cuts the next connection on which the server says these things, in this order, and drops the last of them. */
  cutAt(...answers: string[]): Promise<void>;
}

/** Call it at the top level. */
export async function startRelay(port: number): Promise<Relay> {
  const sockets = new Set<Socket>();
  let trap: { answers: string[]; heard: Map<Socket, number>; sprung(): void } | undefined;

  function isCut(far: Socket, bytes: Buffer): boolean {
    if (!trap) return false;
    const heard = trap.heard.get(far) ?? 0;
    if (!bytes.includes(trap.answers[heard] ?? "")) return false;
    trap.heard.set(far, heard + 1);
    if (heard + 1 < trap.answers.length) return false;
    trap.sprung();
    trap = undefined;
    return true;
  }

  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ port, host: "127.0.0.1", noDelay: true });
    const hangUp = (): void => {
      for (const socket of [near, far]) sockets.delete(socket.destroy());
    };
    for (const socket of [near, far]) sockets.add(socket.on("error", hangUp).on("close", hangUp));
    near.on("data", (bytes) => relay.isSilent || far.write(bytes));
    far.on("data", (bytes) => (isCut(far, bytes) ? hangUp() : relay.isSilent || near.write(bytes)));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  afterAll(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });

  const relay: Relay = {
    port: (server.address() as AddressInfo).port,
    isSilent: false,
    cutAt: (...answers) =>
      new Promise((sprung) => {
        trap = { answers, heard: new Map(), sprung };
      }),
  };
  return relay;
}
