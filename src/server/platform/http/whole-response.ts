import type { MiddlewareHandler } from "hono";

/**
 * A reply whose body is already in memory. A standard `Response` wraps its body in a stream, which adds over a
 * tenth to the request for a list of products. This class makes the stream only for a reader that asks for it.
 */
export class WholeResponse extends Response {
  readonly content: string;
  #standard: Response | undefined;

  constructor(content: string, init?: ResponseInit) {
    super(null, init);
    this.content = content;
  }

  override get body(): Response["body"] {
    this.#standard ??= new Response(this.content);
    return this.#standard.body;
  }

  override async text(): Promise<string> {
    return this.content;
  }

  override async json(): Promise<unknown> {
    return JSON.parse(await this.text());
  }

  override async bytes(): Promise<Uint8Array<ArrayBuffer>> {
    return new TextEncoder().encode(this.content);
  }

  override async arrayBuffer(): Promise<ArrayBuffer> {
    return (await this.bytes()).buffer;
  }

  override blob(): Promise<Blob> {
    return new Response(this.content, this).blob();
  }

  override clone(): WholeResponse {
    return new WholeResponse(this.content, this);
  }
}

/** Makes `c.json` give whole replies. */
export const wholeJson: MiddlewareHandler = (c, next) => {
  const json = (data: unknown, ...rest: [status?: 200, headers?: Record<string, string>]): Response => {
    const response = new WholeResponse(JSON.stringify(data), c.newResponse(null, ...rest));
    response.headers.set("Content-Type", "application/json");
    return response;
  };
  // Hono's type adds only what its typed client reads.
  c.json = json as typeof c.json;
  return next();
};
