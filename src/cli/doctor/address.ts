import { DAY } from "#domain/time/durations.ts";
import { type Config, localUrl } from "#server/platform/config.ts";
import { commandLine } from "../system/command-line.ts";
import type { Answer, NoAnswer } from "./ask-store.ts";
import { describeSpan, type Finding, mend, ok, unknown } from "./finding.ts";

/** What should answer at PUBLIC_URL. */
export interface Expected {
  /** Missing if the store could not be read. */
  mark?: string;
  isStopped?: boolean;
}

function explainSilence({ publicUrl }: Config, { code, cause }: NoAnswer): Finding {
  if (/CERT|UNABLE_TO_VERIFY|ERR_TLS/.test(code))
    return mend(
      `Browsers would refuse the certificate of ${publicUrl}: ${cause}.`,
      "Give the proxy a current certificate for this name, with its full chain, as certbot does. A wrong clock also causes this.",
    );
  if (/ENOTFOUND|EAI_AGAIN/.test(code))
    return mend(
      `The name in ${publicUrl} is not found.`,
      "Correct PUBLIC_URL, or add a DNS record that points to the proxy.",
    );
  return mend(
    `${publicUrl} does not answer: ${cause}.`,
    "Start the store and its proxy, and open the port in the firewall. Some routers hide a public address from inside: try it from a phone too.",
  );
}

function checkIdentity(config: Config, { status, probe }: Answer, { mark, isStopped }: Expected): Finding {
  const { publicUrl, host, port } = config;
  const pointHere = `Point the name in PUBLIC_URL at the proxy, and the proxy at ${localUrl(host, port)}.`;
  if (!probe && isStopped)
    return mend(
      `${publicUrl} answers HTTP ${status}, and the store is stopped.`,
      `Run "${commandLine("start")}", or start its service.`,
    );
  if (!probe)
    return mend(
      `${publicUrl} answers HTTP ${status}, but not as a working store of this release.`,
      status >= 300 && status < 400
        ? "Set PUBLIC_URL to the address that it redirects to."
        : `Start or restart the store. ${pointHere}`,
    );
  if (!mark) return unknown(`A store answers at ${publicUrl}, but there is none here to compare it with.`);
  if (probe.store !== mark)
    return mend(`Another store, or another copy of this one, answers at ${publicUrl}.`, pointHere);
  return ok(`This store answers at ${publicUrl}.`);
}

function checkCertificate({ from, to }: NonNullable<Answer["certificate"]>): Finding {
  const left = to - Date.now();
  // Renewal comes with a third of its life left, which for some certificates is only days.
  if (left > Math.min(14 * DAY, (to - from) / 6))
    return ok(`Its certificate is valid for ${describeSpan(left)} more.`);
  return mend(
    `Its certificate ends in ${describeSpan(left)}.`,
    'Renew it, as with "certbot renew", and reload the proxy.',
  );
}

/** With no PUBLIC_URL, nothing was asked. */
export function checkAddress(
  config: Config,
  answer: Answer | NoAnswer | null,
  expected: Expected,
): Finding[] {
  const useHttps =
    "Put a proxy with a certificate in front (see deploy/nginx.conf), set PUBLIC_URL=https://YOUR-NAME, and restart.";
  if (!answer) return [mend("PUBLIC_URL is not set, so links in mail lead to this machine only.", useHttps)];
  const plain = config.publicUrl.startsWith("https:")
    ? []
    : [
        mend(
          "PUBLIC_URL is not HTTPS, so passwords travel in the clear and nothing works offline.",
          useHttps,
        ),
      ];
  if ("cause" in answer) return [...plain, explainSilence(config, answer)];
  const certificate = answer.certificate ? [checkCertificate(answer.certificate)] : [];
  return [...plain, checkIdentity(config, answer, expected), ...certificate];
}
