import type { Sum } from "#domain/money/sums.ts";
import { type AdminAction, adminAction, type Intent, type Submission, saying } from "../ui/admin-action.ts";
import { addEntry, closeTill, setFloat, tillPath, voidEntry } from "./api.ts";

/** Undefined when the address names no day: on a screen left open overnight, a new entry is still today's. */
function dayOf({ fields }: Submission): string | undefined {
  return new URLSearchParams(fields.text("return_to").split("?")[1]).get("day") || undefined;
}

/** The fields `counted.CUP`, `counted.USD` and so on. */
function sumsUnder(
  group: string,
  { values }: Submission,
  read: (name: string, currency: string) => number,
): Sum[] {
  return Object.keys(values)
    .filter((name) => name.startsWith(`${group}.`))
    .map((name) => name.slice(group.length + 1))
    .map((currency) => ({ currency, amount: read(`${group}.${currency}`, currency) }));
}

function noting(kind: "out" | "in" | "hand_in"): Intent {
  return async (submission) => {
    const { api, fields } = submission;
    const entry = fields.checked({
      day: dayOf(submission),
      kind,
      currency: fields.text("currency"),
      amount: fields.amount("amount", fields.text("currency")),
      reason: fields.text("reason"),
      person_id: Number(fields.text("person_id")) || undefined,
    });
    await addEntry(api, entry);
    return saying("tillNoted", tillPath(entry.day));
  };
}

export const tillAction: AdminAction = adminAction({
  async float(submission) {
    const { api, fields } = submission;
    const amounts = sumsUnder(
      "amounts",
      submission,
      (name, currency) => fields.optionalAmount(name, currency) ?? 0,
    );
    const day = dayOf(submission);
    await setFloat(api, fields.checked({ day, amounts }));
    return saying("saved", tillPath(day));
  },
  out: noting("out"),
  in: noting("in"),
  receive: noting("hand_in"),
  async void(submission) {
    await voidEntry(submission.api, submission.recordId);
    return saying("tillVoided", tillPath(dayOf(submission)));
  },
  async close(submission) {
    const { api, fields, recordId: day } = submission;
    const counted = sumsUnder("counted", submission, (name, currency) => fields.amount(name, currency));
    const close = fields.checked({ day, version: fields.text("seen"), counted, note: fields.text("note") });
    const { today } = (await closeTill(api, close)).data;
    return saying("tillClosed", tillPath(day === today ? undefined : day));
  },
});
