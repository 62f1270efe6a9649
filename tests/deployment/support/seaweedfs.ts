import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { readdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { AwsClient } from "aws4fetch";
import { afterAll, vi } from "vitest";
import { newFolder } from "../../../src/cli/testing/processes.ts";
import { freePort, missingProgram } from "./programs.ts";

export const S3_KEYS: { S3_ACCESS_KEY_ID: string; S3_SECRET_ACCESS_KEY: string } = {
  S3_ACCESS_KEY_ID: "jabita-test",
  S3_SECRET_ACCESS_KEY: "not/a+real=secret",
};

/** Gives the port of an S3 server on loopback, which has the bucket "pictures". Call it at the top level. */
export async function startSeaweedFs(): Promise<number> {
  const cwd = await newFolder();
  const { S3_ACCESS_KEY_ID: accessKey, S3_SECRET_ACCESS_KEY: secretKey } = S3_KEYS;
  const identity = {
    name: "jabita",
    credentials: [{ accessKey, secretKey }],
    actions: ["Admin", "Read", "Write", "List"],
  };
  await writeFile(join(cwd, "s3.json"), JSON.stringify({ identities: [identity] }));

  const ports = new Set<number>();
  while (ports.size < 8) ports.add(await freePort());
  const [port = 0] = ports;
  const portFlags = ["s3", "master", "volume", "filer"].flatMap((part) => [
    `-${part}.port`,
    `-${part}.port.grpc`,
  ]);
  const weed: ChildProcess = spawn(
    "weed",
    [
      `-logdir=${cwd}`,
      "server",
      "-dir=.",
      "-ip=127.0.0.1",
      "-ip.bind=127.0.0.1",
      "-master.telemetry=false",
      "-master.volumeSizeLimitMB=64",
      "-volume.minFreeSpace=0",
      "-s3",
      "-s3.ip.bind=127.0.0.1",
      "-s3.config=s3.json",
      "-s3.port.iceberg=0",
      ...[...ports].map((number, index) => `${portFlags[index]}=${number}`),
    ],
    { cwd, stdio: "ignore", env: { PATH: process.env.PATH, HOME: cwd } },
  );
  afterAll(async () => {
    weed.kill("SIGKILL");
    // It leaves a socket file in /tmp for most of its ports.
    for (const name of await readdir("/tmp")) {
      if (ports.has(Number(/^seaweedfs-.*-(\d+)\.sock$/.exec(name)?.[1]))) await rm(join("/tmp", name));
    }
  });
  await once(weed, "spawn").catch(missingProgram("weed", "SeaweedFS"));

  const signer = new AwsClient({
    accessKeyId: accessKey,
    secretAccessKey: secretKey,
    service: "s3",
    retries: 0,
  });
  const put = (path: string, body?: string) =>
    signer.fetch(`http://127.0.0.1:${port}${path}`, { method: "PUT", body });
  await vi.waitFor(
    async () => {
      await put("/pictures");
      const reply = await put("/pictures/ready", "yes");
      if (!reply.ok) throw new Error(`SeaweedFS takes no file: ${await reply.text()}`);
    },
    { timeout: 90_000, interval: 250 },
  );
  return port;
}
