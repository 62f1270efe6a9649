import type { MiddlewareFunction } from "react-router";
import { seeOther } from "./form-result.ts";

/** Sends a plain visit home. A loader cannot: it is given a GET after a refused post too. */
export const postsOnly: MiddlewareFunction<Response> = ({ request }, next) =>
  request.method === "POST" ? next() : seeOther("/");
