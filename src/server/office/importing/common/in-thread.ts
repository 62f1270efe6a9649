import { once } from "node:events";
import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";

/** For a library that cannot give way to shoppers. `work` is the source of a function of the library and `input`. */
export async function inThread<Result>(name: string, work: string, input: unknown): Promise<Result> {
  const script = `
    const { parentPort, workerData: { library, input } } = require("node:worker_threads");
    Promise.resolve((${work})(require(library), input)).then((result) => parentPort.postMessage(result));`;
  const workerData = { library: createRequire(import.meta.url).resolve(name), input };
  const [result] = await once(new Worker(script, { eval: true, workerData }), "message");
  return result;
}
