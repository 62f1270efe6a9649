import { createHash } from "node:crypto";
import { formatMoney } from "#domain/money/money.ts";
import type { Language, Localized } from "#domain/text/language.ts";
import { escapeMarkup } from "#server/platform/markup.ts";
import type { SimulatedCharge } from "./charges.ts";
import { simulatorMessages } from "./messages.ts";

export interface BuyerPage {
  gateway: string;
  language: Language;
  charge: SimulatedCharge | undefined;
  /** Why there is nothing to pay, if that is so. */
  ending: Localized | null;
  backUrl: string;
}

// Not the store's colours: the buyer should feel that they have left it.
const STYLE = `*{box-sizing:border-box}
body{margin:0;padding:8vh 16px 16px;background:#eef1f6;color:#1b2333;font:16px/1.45 system-ui,sans-serif;text-align:center}
main{max-width:400px;margin:auto;padding:24px 20px 12px;border-radius:16px;background:#fff;box-shadow:0 8px 28px #1b23331f;overflow-wrap:anywhere}
h1{margin:0;font-size:1.25rem}
.warning{margin:14px 0 24px;padding:10px 14px;border-radius:10px;background:#fff3cd;color:#594300;font-size:.9rem}
strong{display:block;font-size:2rem}
button,a{display:block;width:100%;margin-top:10px;padding:12px;border:2px solid transparent;border-radius:12px;background:none;color:#2447b2;font:inherit;font-weight:600;cursor:pointer}
button{border-color:#2447b2}
button[value=pay]{margin-top:24px;background:#2447b2;color:#fff}
:focus-visible{outline:3px solid #1b2333;outline-offset:2px}`;

const STYLE_HASH = createHash("sha256").update(STYLE).digest("base64");

/** The policy has no `form-action`: paying leads on to whatever address the charge names. */
export const BUYER_PAGE_HEADERS: Record<string, string> = {
  "Content-Security-Policy": `default-src 'none';style-src 'sha256-${STYLE_HASH}';img-src data:;base-uri 'none';frame-ancestors 'none'`,
};

export function renderBuyerPage({ gateway, language, charge, ending, backUrl }: BuyerPage): string {
  const say = (text: Localized) => escapeMarkup(text[language]);
  const title = say(simulatorMessages.title(gateway));
  const total =
    charge &&
    formatMoney(charge.amount, { short_name: charge.currency, symbol: charge.currency, position: "back" });
  const summary = total
    ? `<p>${escapeMarkup(charge.description)} <strong>${escapeMarkup(total)}</strong></p>`
    : "";
  const choices = `<form method="post">
<button name="outcome" value="pay">${say(simulatorMessages.pay)}</button>
<button name="outcome" value="fail">${say(simulatorMessages.fail)}</button>
</form>`;
  return `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<meta name="robots" content="noindex">
<link rel="icon" href="data:,">
<title>${title}</title>
<style>${STYLE}</style>
</head>
<body>
<main>
<h1>${title}</h1>
<p class="warning">${say(simulatorMessages.warning)}</p>
${summary}
${ending ? `<p>${say(ending)}</p>` : choices}
<a href="${escapeMarkup(backUrl)}">${say(ending ? simulatorMessages.back : simulatorMessages.leave)}</a>
</main>
</body>
</html>`;
}
