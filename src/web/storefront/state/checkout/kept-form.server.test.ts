import { expect, test } from "vitest";
import { keepingForm, readKeptForm } from "./kept-form.server.ts";

const from = (Cookie: string): Request =>
  new Request("http://store.invalid/checkout", { headers: { Cookie } });

const cookieFor = (values: Record<string, string>): string =>
  keepingForm(from("visitor=first"), values)["Set-Cookie"]?.split(";")[0] ?? "";

test("a kept form has only what was typed, and no visitor but its own can read it", () => {
  const cookie = cookieFor({ address: "Calle Ñ", _token: "secret", intent: "place", expected_total: "1" });
  expect(readKeptForm(from(`visitor=first; ${cookie}`), false)).toEqual({ address: "Calle Ñ" });
  expect(readKeptForm(from(`visitor=second; ${cookie}`), false)).toBeUndefined();
  expect(readKeptForm(from("visitor=first; checkout=damaged"), false)).toBeUndefined();
});

test("a user's form is not shown once their session has run out", () => {
  const request = from(`visitor=first; ${cookieFor({ beneficiary_id: "" })}`);
  expect(readKeptForm(request, true)).toEqual({ beneficiary_id: "" });
  expect(readKeptForm(request, false)).toBeUndefined();
});

test("a post with no visitor keeps nothing, and one too long for a cookie forgets the last", () => {
  expect(keepingForm(from(""), { address: "Otra" })).toEqual({});
  const noise = Array.from({ length: 200 }, () => crypto.randomUUID()).join();
  expect(cookieFor({ address: noise })).toBe("checkout=");
});
