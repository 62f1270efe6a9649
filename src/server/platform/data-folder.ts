/** The folders of DATA_DIR that the store fills, and how its own files there are named. */
export const DATA_PARTS: Record<"media" | "cache/media" | "mail", RegExp> = {
  media: /^[\da-f]{16}\.webp/,
  "cache/media": /^[\da-f]{16}-/,
  mail: /\.eml(\.|$)/,
};
