export type Encoding = "br" | "gzip";

/** Whether a body of this media type is text, and so worth compressing. */
export function isCompressible(contentType: string): boolean {
  return /^text\/(?!event-stream)|json|xml|javascript/.test(contentType);
}

/** The encodings that an Accept-Encoding header allows, smallest output first. */
export function acceptedEncodings(request: Request): Encoding[] {
  const weights = new Map(
    (request.headers.get("Accept-Encoding") ?? "")
      .toLowerCase()
      .split(",")
      .map((entry) => [entry.split(";")[0]?.trim(), Number(/;\s*q=([\d.]+)/.exec(entry)?.[1] ?? 1)]),
  );
  return (["br", "gzip"] as const).filter((name) => (weights.get(name) ?? weights.get("*") ?? 0) > 0);
}
