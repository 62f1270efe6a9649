import { MAX_ORDER_PICTURE_BYTES } from "#domain/store/limits.ts";

/** What the routes of an order's private pictures share. */

const binary = { schema: { type: "string", format: "binary" } } as const;

/** Spread into a route whose body is one JPEG, PNG or WebP. */
export const pictureUpload = {
  "x-max-body-bytes": MAX_ORDER_PICTURE_BYTES,
  upload: { "image/*": binary },
};

export function pictureReply(description: string): {
  description: string;
  content: { "image/webp": typeof binary };
} {
  return { description, content: { "image/webp": binary } };
}
