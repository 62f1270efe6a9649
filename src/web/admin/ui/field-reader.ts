import { readAmount } from "#domain/money/typed-amount.ts";
import type { Language, MerchantText } from "#domain/text/language.ts";
import { ApiError } from "#web/api/client.ts";
import type { FormValues } from "#web/ui/forms/form-result.ts";
import { type AdminTexts, adminTexts } from "../texts/admin-texts.ts";

/** Of the screen that sent the form. */
export function formLanguage(values: FormValues): Language {
  return values.language === "en" ? "en" : "es";
}

/** Turns what was typed into what the API takes. A field is named as the API names it in its errors: `name.es`. */
export class FieldReader {
  readonly language: Language;
  readonly #values: FormValues;
  readonly #texts: AdminTexts["form"];
  readonly #errors: Record<string, string[]> = {};

  constructor(values: FormValues) {
    this.#values = values;
    this.language = formLanguage(values);
    this.#texts = adminTexts[this.language].form;
  }

  text(name: string): string {
    return this.#values[name]?.trim() ?? "";
  }

  merchantText(name: string): MerchantText {
    return { es: this.text(`${name}.es`), en: this.text(`${name}.en`) };
  }

  isChecked(name: string): boolean {
    return this.text(name) !== "";
  }

  /** The keys of a group's fields that are ticked or filled: "12" for `category.12`. */
  filledUnder(group: string): string[] {
    return Object.keys(this.#values)
      .filter((name) => name.startsWith(`${group}.`) && this.isChecked(name))
      .map((name) => name.slice(group.length + 1));
  }

  /** In minor units. */
  amount(name: string, currency?: string): number {
    const amount = readAmount(this.text(name), currency);
    if (amount === null) this.refuse(name, this.#texts.badAmount);
    return amount ?? 0;
  }

  positiveAmount(name: string, currency?: string): number {
    const amount = this.amount(name, currency);
    if (amount === 0) this.refuse(name, this.#texts.zeroAmount);
    return amount;
  }

  optionalAmount(name: string, currency?: string): number | null {
    return this.text(name) === "" ? null : this.amount(name, currency);
  }

  refuse(name: string, cause: string): void {
    this.#errors[name] ??= [cause];
  }

  /** Gives back what was built from the fields, unless one of them could not be read. */
  checked<Body>(body: Body): Body {
    if (Object.keys(this.#errors).length > 0) throw new ApiError(422, { errors: this.#errors });
    return body;
  }
}

/** The other way: a merchant's text as the values of its two fields. */
export function textValues(name: string, text: MerchantText | undefined): FormValues {
  return { [`${name}.es`]: text?.es ?? "", [`${name}.en`]: text?.en ?? "" };
}

export function checkValue(isChecked: boolean): string {
  return isChecked ? "on" : "";
}
