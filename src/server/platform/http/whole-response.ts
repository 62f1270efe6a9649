import type { MiddlewareHandler } from "hono";

type Content = string | Uint8Array<ArrayBuffer>;

/**
 * A reply whose body is already in memory. A standard one wraps its body in a stream, which costs more than
 * most of the API's work. This one makes the stream only for a reader that asks for it.
 */
export class WholeResponse extends Response {
  content: Content;
  #standard: Response | undefined;

  constructor(content: Content, init?: ResponseInit) {
    super(null, init);
    this.content = content;
  }

  /** A whole reply is given back as it is. Any other is read to its end. */
  static async from(response: Response): Promise<WholeResponse> {
    if (response instanceof WholeResponse) return response;
    return new WholeResponse(new Uint8Array(await response.arrayBuffer()), response);
  }

  /** The content, encoded once however often it is asked for. */
  toBytes(): Uint8Array<ArrayBuffer> {
    if (typeof this.content === "string") this.content = Buffer.from(this.content);
    return this.content;
  }

  override get body(): Response["body"] {
    this.#standard ??= new Response(this.content);
    return this.#standard.body;
  }

  override async text(): Promise<string> {
    return typeof this.content === "string" ? this.content : new TextDecoder().decode(this.content);
  }

  override async json(): Promise<unknown> {
    return JSON.parse(await this.text());
  }

  override async bytes(): Promise<Uint8Array<ArrayBuffer>> {
    return new Uint8Array(this.toBytes());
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
