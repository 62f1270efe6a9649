import { afterAll } from "vitest";
import { killLaunched } from "../../src/cli/testing/processes.ts";

afterAll(killLaunched);
