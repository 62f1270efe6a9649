import { install } from "./prepare.js";

await install();
