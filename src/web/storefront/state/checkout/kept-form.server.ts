import { createCipheriv, createDecipheriv, createHash, randomBytes } from "node:crypto";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import { KEPT_FORM_COOKIE, VISITOR_COOKIE } from "#domain/store/cookies.ts";
import { KEPT_FORM_MINUTES, MAX_BODY_BYTES } from "#domain/store/limits.ts";
import { readCookie } from "#web/api/cookies.ts";
import type { FormValues } from "#web/ui/forms/form-result.ts";
import { typedValues } from "./typed-values.ts";

/**
 * Without scripts, what was last posted waits in a cookie. Its key is made from the visitor's own cookie,
 * so after a login or a logout nobody can read it.
 */

const CIPHER = "aes-256-gcm";
const NONCE_BYTES = 12;
const TAG_BYTES = 16;
/** A proxy may refuse a reply whose headers pass 4 kB. */
const LONGEST_COOKIE = 2400;

function keyOf(request: Request): Buffer | undefined {
  const visitor = readCookie(request.headers.get("Cookie"), VISITOR_COOKIE);
  return visitor ? createHash("sha256").update(`${KEPT_FORM_COOKIE} ${visitor}`).digest() : undefined;
}

function seal(values: FormValues, key: Buffer): string {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, key, nonce);
  const kept = { ...typedValues(values), filled_place: values.saved_place };
  const sealed = [cipher.update(deflateRawSync(JSON.stringify(kept))), cipher.final()];
  return Buffer.concat([nonce, cipher.getAuthTag(), ...sealed]).toString("base64url");
}

/** The headers that keep these values, or with null forget them. A post from another site has no key, and gets none. */
export function keepingForm(request: Request, values: FormValues | null): Record<string, string> {
  const key = keyOf(request);
  if (!key) return {};
  const sealed = values && seal(values, key);
  const [text, seconds] =
    sealed && sealed.length <= LONGEST_COOKIE ? [sealed, KEPT_FORM_MINUTES * 60] : ["", 0];
  return { "Set-Cookie": `${KEPT_FORM_COOKIE}=${text}; Max-Age=${seconds}; Path=/checkout; SameSite=Lax` };
}

export function readKeptForm(request: Request, isSignedIn: boolean): FormValues | undefined {
  const key = keyOf(request);
  const text = readCookie(request.headers.get("Cookie"), KEPT_FORM_COOKIE);
  if (!key || !text) return undefined;
  try {
    const bytes = Buffer.from(text, "base64url");
    const decipher = createDecipheriv(CIPHER, key, bytes.subarray(0, NONCE_BYTES));
    decipher.setAuthTag(bytes.subarray(NONCE_BYTES, NONCE_BYTES + TAG_BYTES));
    const packed = Buffer.concat([
      decipher.update(bytes.subarray(NONCE_BYTES + TAG_BYTES)),
      decipher.final(),
    ]);
    const values: FormValues = JSON.parse(
      String(inflateRawSync(packed, { maxOutputLength: MAX_BODY_BYTES })),
    );
    // A session that runs out renews no cookie, and a user's form is not for the guest who follows.
    return "beneficiary_id" in values === isSignedIn ? values : undefined;
  } catch {
    return undefined;
  }
}
