import { writeFile } from "node:fs/promises";
import { PGlite } from "@electric-sql/pglite";

/** Writes a database with no tables to the file that it is given. Making one takes more memory than a store may. */

const engine = await PGlite.create();
await engine.exec("checkpoint");
const archive = await engine.dumpDataDir("gzip");
await engine.close();
await writeFile(String(process.argv[2]), await archive.bytes());
