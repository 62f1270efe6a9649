import type { AdminCurrency, NewCurrency } from "#contract/admin/currencies.ts";
import { toPercent } from "#domain/money/percent.ts";
import { explainTwoReadings } from "#domain/money/rate-wording.ts";
import { quoteDirection, RATE_SOURCES } from "#domain/money/rates.ts";
import { readAmount } from "#domain/money/typed-amount.ts";
import type { FormValues } from "#web/ui/forms/form-result.ts";
import { type AdminAction, adminAction, orMerge, type Submission, saying } from "../ui/admin-action.ts";
import { type FieldReader, textValues } from "../ui/field-reader.ts";
import * as calls from "./api.ts";
import { PRESETS } from "./presets.ts";
import { currencyTexts } from "./texts.ts";

export const CURRENCIES = "/admin/currencies";

export function rateValues({ quote }: AdminCurrency): FormValues {
  return { rate: quote.rate };
}

export function currencyValues(currency: AdminCurrency): FormValues {
  return {
    ...textValues("name", currency.name),
    symbol: currency.symbol,
    position: currency.position,
    price_step: String(currency.price_step),
    source: currency.source ?? "",
    margin: toPercent(currency.margin),
    bound: toPercent(currency.bound),
  };
}

function readLooks(fields: FieldReader): Omit<NewCurrency, "short_name"> {
  const position = fields.text("position") === "front" ? "front" : "back";
  return { name: fields.merchantText("name"), symbol: fields.text("symbol"), position };
}

const readStep = (fields: FieldReader): number | undefined => Number(fields.text("price_step")) || undefined;

function chosenCurrency(fields: FieldReader): NewCurrency {
  const preset = PRESETS.find(({ short_name }) => short_name === fields.text("record_id"));
  return preset ?? { short_name: fields.text("short_name"), ...readLooks(fields) };
}

/** In basis points. It may be negative. */
function readPercent(fields: FieldReader, name: string): number {
  const typed = fields.text(name);
  const size = readAmount(typed.replace(/^-/, ""));
  if (size === null) fields.refuse(name, currencyTexts[fields.language].badPercent);
  return (size ?? 0) * (typed.startsWith("-") ? -1 : 1);
}

/** Asks the source. If it gave no rate, the list says why, and no toast says "saved". */
async function refresh({ api }: Submission, id: string): Promise<string> {
  const { data } = await calls.refreshRate(api, id);
  return data.some((currency) => String(currency.id) === id && currency.problem)
    ? CURRENCIES
    : saying("saved", CURRENCIES);
}

export const listAction: AdminAction = adminAction({
  async add({ api, fields }) {
    const currency = chosenCurrency(fields);
    const { unit } = quoteDirection({ main: fields.text("main"), other: currency.short_name });
    const rate = fields.text("rate");
    // A later rate is checked against the last one. The first has nothing to show that "1.255" meant thousands.
    const doubt = explainTwoReadings(rate);
    if (doubt) fields.refuse("rate", doubt[fields.language]);
    await calls.addCurrency(api, fields.checked({ ...currency, unit, rate, price_step: readStep(fields) }));
    return saying("saved", CURRENCIES);
  },
  async swap({ api, fields }) {
    await calls.replaceMain(api, chosenCurrency(fields));
    return saying("saved", CURRENCIES);
  },
  async rate({ api, recordId, fields, values }) {
    const rate = fields.text("rate");
    // A confirmation is for the figure that was questioned, not for one typed since.
    const confirm = rate === fields.text("questioned");
    const input = { rate, unit: fields.text("unit"), confirm, version: fields.text("version") };
    await orMerge(calls.setRate(api, recordId, input), values, rateValues);
    return saying("saved", CURRENCIES);
  },
  async accept({ api, recordId, fields }) {
    const input = {
      rate: fields.text("rate"),
      unit: fields.text("unit"),
      confirm: true,
      version: fields.text("seen"),
    };
    await calls.setRate(api, recordId, input);
    return saying("saved", CURRENCIES);
  },
  refresh: (submission) => refresh(submission, submission.recordId),
});

export const currencyAction: AdminAction = adminAction({
  async edit(submission) {
    const { api, fields, values } = submission;
    const { id = "" } = submission.params;
    const input = fields.checked({
      ...readLooks(fields),
      price_step: readStep(fields),
      source: RATE_SOURCES.find((source) => source === fields.text("source")),
      margin: readPercent(fields, "margin"),
      bound: readPercent(fields, "bound"),
      token: fields.text("token"),
      version: fields.text("version"),
    });
    await orMerge(calls.editCurrency(api, id, input), values, currencyValues);
    return input.source ? refresh(submission, id) : saying("saved", CURRENCIES);
  },
  async main({ api, fields, params: { id = "" } }) {
    await calls.makeMain(api, id, { convert: fields.isChecked("convert"), version: fields.text("seen") });
    return saying("saved", CURRENCIES);
  },
  async remove({ api, params: { id = "" } }) {
    await calls.removeCurrency(api, id);
    return saying("deleted", CURRENCIES);
  },
});
