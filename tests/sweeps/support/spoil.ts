import type { Random } from "#server/app/demo/random.ts";
import { type Fields, recordsIn } from "./well-formed.ts";

/** A request before it is sent. The values in its path and query are encoded already. */
export interface Draft {
  path: Fields;
  query: Fields;
  headers: Record<string, string>;
  body: unknown;
  /** Changes the body once it is text. */
  rewrite?(json: string): string;
}

/** No text here names a host, so none can make the store call out. */
const TEXTS = [
  ...["", " ", "\0", "a\0b", "\ud800", "a\udc00", "\r\n", "\u202e", "😀", "İß", "%", "_\\", "'\";--", "<b>"],
  ...[
    "__proto__",
    "constructor",
    "null",
    "-1",
    "0",
    "1e999",
    "0x10",
    "٣",
    "1,5",
    "9".repeat(30),
    "0.0000000001",
  ],
  ...[
    "0000-00-00",
    "0000-01-01",
    "0001-01-01",
    "9999-12-31",
    "2025-02-30",
    "+275760-09-13",
    "2025-01-01T25:00",
  ],
  ...[99, 250, 5000].map((length) => "ñ".repeat(length)),
];
const NUMBERS = [0, -1, 0.5, 9999, 1e9, 2 ** 31 - 1, 2 ** 31, -(2 ** 31), 1e10 - 1, 2 ** 53 - 1, 1e21, 1e308];
const OTHERS: unknown[] = [
  null,
  true,
  [],
  [[]],
  [null],
  [1, 1],
  {},
  { es: {} },
  { toString: 1 },
  { "\0": 1 },
];
const ENCODED = [
  ...TEXTS.filter((text) => text && !/\p{Surrogate}/u.test(text)).map((text) =>
    encodeURIComponent(text.slice(0, 300)),
  ),
  ...NUMBERS.map(String),
  ...["%ED%A0%80", "%FF", "%", "%2F", "1,,2", `1,${2 ** 31}`, "A".repeat(24)],
];

const REWRITES: NonNullable<Draft["rewrite"]>[] = [
  (json) => json.slice(0, -1),
  () => "",
  () => "null",
  (json) => `[${json}]`,
  (json) => json.replace("{", '{"__proto__":{"a":1},"constructor":1,'),
  (json) => json.replace(/:\d+/, ":1e999"),
  (json) => json.replace(/:("[^"]*"|\d+)/, `:${"[".repeat(20_000)}${"]".repeat(20_000)}`),
  (json) => json + " ".repeat(70_000),
];

const HEADERS = ["Accept-Language", "Content-Type", "Idempotency-Key", "If-None-Match", "X-Forwarded-For"];
const COOKIES = ["language", "currency", "visitor"];
const HEADER_VALUES = ["", "%00", "%", "ÿ", ";q=x,,*", "__proto__", "multipart/form-data", "a".repeat(3000)];

/** Mostly of the same type, since that is what gets past a schema. */
function oddValue(like: unknown, random: Random): unknown {
  const sameType: unknown[] = typeof like === "number" ? NUMBERS : TEXTS;
  return structuredClone(
    random.pick(random.between(1, 4) > 1 ? sameType : [...TEXTS, ...NUMBERS, ...OTHERS]),
  );
}

/** The same request with one thing wrong. `queryNames` are all that the operation takes. */
export function spoil(original: Draft, queryNames: string[], cookies: string, random: Random): Draft {
  const draft = structuredClone(original);
  const inBody = draft.body instanceof Uint8Array ? [] : recordsIn(draft.body);
  const ways = [
    ...inBody.flatMap((fields) =>
      [...Object.keys(fields), "extra"].map((name) => () => {
        const value = fields[name];
        const odd = oddValue(Array.isArray(value) ? value[0] : value, random);
        fields[name] = Array.isArray(value) && random.pick([true, false]) ? [...value, odd] : odd;
      }),
    ),
    ...inBody.map((fields) => () => delete fields[random.pick([...Object.keys(fields), "extra"])]),
    ...Object.keys(draft.path).map((name) => () => {
      draft.path[name] = random.pick(ENCODED);
    }),
    ...queryNames.map((name) => () => {
      draft.query[name] = random.pick([...ENCODED, "", `1&${name}=2`]);
    }),
    () => {
      const value = random.pick(HEADER_VALUES);
      if (random.pick([true, false])) draft.headers[random.pick(HEADERS)] = value;
      else draft.headers.Cookie = `${random.pick([...COOKIES, "session"])}=${value}; ${cookies}`;
    },
  ];
  if (draft.body instanceof Uint8Array) {
    const bytes = draft.body;
    ways.push(() => Object.assign(draft, { body: bytes.slice(0, random.between(0, bytes.length - 1)) }));
  } else if (draft.body) ways.push(() => Object.assign(draft, { rewrite: random.pick(REWRITES) }));
  random.pick(ways)();
  return draft;
}
