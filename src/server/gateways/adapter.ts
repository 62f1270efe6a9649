import { z } from "zod";
import { refuse } from "#contract/fields.ts";
import type { Localized } from "#domain/text/language.ts";
import type { TokenCache } from "./access-tokens.ts";
import { gatewayMessages } from "./messages.ts";

/** What an adapter is given besides its settings. */
export interface AdapterContext {
  now(): Date;
  timeoutMs: number;
  tokens: TokenCache;
}

/** A text in a gateway's settings, refused with `problem` unless it is valid. */
export function setting(
  isValid: (text: string) => boolean,
  problem: Localized,
  maxLength = 500,
): z.ZodString {
  return z
    .string()
    .trim()
    .min(1)
    .max(maxLength)
    .superRefine((text, context) => {
      if (text && !isValid(text)) refuse(context, problem);
    });
}

/** A credential may travel in a header, so it is printable ASCII. */
export const credential = setting((text) => /^[ -~]+$/.test(text), gatewayMessages.credential);

function isSafeBase(text: string): boolean {
  if (!URL.canParse(text) || /[?#]/.test(text)) return false;
  const { protocol, hostname, username, password } = new URL(text);
  const isLoopback = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
  return !username && !password && (protocol === "https:" || (protocol === "http:" && isLoopback));
}

/** Credentials go to this address, so it must be https or this machine. */
export const baseUrl = setting(isSafeBase, gatewayMessages.baseUrl);
