import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { decodeText } from "./decode-text.ts";

const utf16 = (text: string): Buffer => Buffer.from(text, "utf16le");
const UNICODE: [string, (text: string) => Buffer][] = [
  ["UTF-8", (text) => Buffer.from(text)],
  ["UTF-8 with a mark", (text) => Buffer.from(`\ufeff${text}`)],
  ["UTF-16 LE", utf16],
  ["UTF-16 LE with a mark", (text) => utf16(`\ufeff${text}`)],
  ["UTF-16 BE", (text) => utf16(text).swap16()],
  ["UTF-16 BE with a mark", (text) => utf16(`\ufeff${text}`).swap16()],
];
const SHORT = "precio;nombre\r\n2;";
/** Longer than what the detector looks at by default. */
const LONG = `precio;nombre\r\n${"2;Arroz blanco\r\n".repeat(20_000)}2;`;

test.each(UNICODE)("%s is read whatever its last name holds", async (_, encode) => {
  for (const name of ["Sal", "Café", "Ñame", "“Añejo” a 2 €", "Sal 🧂"])
    expect(await decodeText(encode(SHORT + name))).toBe(SHORT + name);
  expect((await decodeText(encode(`${LONG}Café`))).slice(LONG.length)).toBe("Café");
});

test.each(UNICODE)("%s is read when it is nearly all figures", async (_, encode) => {
  const text = `sku,stock\n${"8410076472861,12\n".repeat(100)}`;
  expect(await decodeText(encode(text))).toBe(text);
});

test.each([
  ["Caf\xe9", "Café"],
  ["AZ\xdaCAR", "AZÚCAR"],
  ["\x80", "€"],
  ["D\x92Oleo", "D’Oleo"],
  [
    "\x80\x82\x83\x84\x85\x86\x87\x88\x89\x8a\x8b\x8c\x8e\x91\x92\x93\x94\x95\x96\x97\x98\x99\x9a\x9b\x9c\x9e\x9f",
    "€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ",
  ],
])("Windows-1252 is read when all that shows it is at its end (%#)", async (bytes, name) => {
  for (const start of [SHORT, LONG])
    expect((await decodeText(Buffer.from(start + bytes, "latin1"))).slice(start.length)).toBe(name);
});

test("a large file is read while the server goes on with other work", async () => {
  const file = Buffer.from(`${LONG.repeat(4)}Café`);
  const decoding = decodeText(file);
  expect(await Promise.race([decoding, setImmediate("other work")])).toBe("other work");
  expect((await decoding).slice(-6)).toBe("2;Café");
});

test("the Ctrl-Z that ends a DOS file is dropped", async () => {
  expect(await decodeText(Buffer.from(`${SHORT}Sal\x1a`))).toBe(`${SHORT}Sal`);
});
