import { counted, type Finding } from "./finding.ts";

/** By subject, in the order in which they are printed. */
export type Findings = Record<string, Finding[]>;

const LABELS: Record<Finding["state"], string> = { ok: "ok", mend: "MEND", unknown: "?" };
const MARGIN = " ".repeat(15);

/** Other servers' words are quoted, and must not steer the terminal. */
const oneLine = (text: string): string => text.replace(/\p{Cc}+/gu, " ");

export function writeReport(findings: Findings): { text: string; exitCode: number } {
  const lines = Object.entries(findings).flatMap(([subject, list]) =>
    list.flatMap((finding) => [
      `${LABELS[finding.state].padEnd(6)}${subject.padEnd(9)}${oneLine(finding.text)}`,
      ...(finding.state === "mend" ? [`${MARGIN}To mend: ${finding.remedy}`] : []),
    ]),
  );
  const count = (wanted: Finding["state"]): number =>
    Object.values(findings)
      .flat()
      .filter(({ state }) => state === wanted).length;
  const verdict = count("mend") > 0 ? `${counted(count("mend"), "thing")} to mend.` : "Nothing to mend.";
  const caveat = count("unknown") > 0 ? ` ${count("unknown")} could not be checked.` : "";
  return { text: `${lines.join("\n")}\n\n${verdict}${caveat}\n`, exitCode: count("mend") > 0 ? 1 : 0 };
}
