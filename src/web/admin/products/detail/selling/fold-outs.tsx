import type { ReactNode } from "react";
import {
  MAX_LABEL_LENGTH,
  MAX_OPTIONS,
  MAX_TIERS,
  MAX_TITLE_LENGTH,
} from "#domain/catalog/product-limits.ts";
import { fromThousandths, UNITS, type Unit } from "#domain/catalog/quantity.ts";
import { DEFAULT_STEPS } from "#domain/catalog/sold-as.ts";
import { UNIT_NAMES } from "#domain/catalog/unit-names.ts";
import { FieldGrid, TextField } from "#web/ui/forms/fields.tsx";
import { useLanguage } from "../../../texts/admin-texts.ts";
import { AmountField, OptionsField } from "../../../ui/admin-fields.tsx";
import { FoldOut } from "../../../ui/fold-out.tsx";
import { useFormEdits } from "../../../ui/form-edits.ts";
import { TaskLink } from "../../../ui/task-dialog.tsx";
import type { ChoiceProps } from "../../../ui/use-choice.ts";
import { useFamilyTexts } from "../../family/texts.ts";
import { inUnit, perUnit, quantityProps } from "../../quantities.ts";
import { useProductTexts } from "../../texts.ts";
import { FieldRows } from "./field-rows.tsx";
import { useSellingTexts } from "./texts.ts";

/** The ways of selling that most products do without. Each opens for a product that uses it. */

export function UnitFoldOut({ unit, field }: { unit: Unit; field: ChoiceProps }): ReactNode {
  const s = useSellingTexts();
  const language = useLanguage();
  return (
    <FoldOut title={`${s.soldBy} ${UNIT_NAMES[unit][language].toLowerCase()}`} names={["unit", "step"]}>
      <FieldGrid>
        <OptionsField
          {...field}
          label={s.soldBy}
          hint={s.unitHint}
          options={UNITS.map((each) => [each, UNIT_NAMES[each][language]])}
        />
        <TextField
          name="step"
          label={inUnit(s.step, unit)}
          required={false}
          placeholder={String(fromThousandths(DEFAULT_STEPS[unit]))}
          {...quantityProps(unit)}
        />
      </FieldGrid>
    </FoldOut>
  );
}

export function WholesaleFoldOut({ unit, currency }: { unit: Unit; currency: string }): ReactNode {
  const s = useSellingTexts();
  const p = useProductTexts();
  const { original } = useFormEdits();
  return (
    <FoldOut
      title={s.wholesale}
      names={["tiers", "max_per_order"]}
      startsOpen={Boolean(original["tiers.0.from"] || original.max_per_order)}
    >
      <p className="muted">{s.tiersHint}</p>
      <FieldRows list="tiers" max={MAX_TIERS} rowLabel={s.tier} addLabel={s.addTier}>
        {(row) => (
          <>
            <TextField
              name={`${row}.from`}
              label={inUnit(s.tierFrom, unit)}
              required={false}
              {...quantityProps(unit)}
            />
            <AmountField name={`${row}.price`} label={p.at(perUnit(currency, unit))} required={false} />
          </>
        )}
      </FieldRows>
      <TextField
        name="max_per_order"
        label={inUnit(s.max, unit)}
        hint={s.maxHint}
        required={false}
        {...quantityProps(unit)}
      />
    </FoldOut>
  );
}

export function CostFoldOut({ field, currency }: { field: ChoiceProps; currency: string }): ReactNode {
  const s = useSellingTexts();
  return (
    <FoldOut title={s.cost} names={["cost"]} startsOpen={Boolean(useFormEdits().original.cost)}>
      <AmountField {...field} label={s.cost} currency={currency} hint={s.costHint} required={false} />
    </FoldOut>
  );
}

export function FamilyFoldOut({ isArchived }: { isArchived: boolean }): ReactNode {
  const s = useSellingTexts();
  const v = useFamilyTexts();
  const optional = { required: false, autoComplete: "off", maxLength: MAX_LABEL_LENGTH };
  return (
    <FoldOut
      title={s.variants}
      names={["family", "options"]}
      startsOpen={Boolean(useFormEdits().original.family)}
    >
      {!isArchived && (
        <div>
          <TaskLink task="variant" look="secondary">
            {v.add}
          </TaskLink>
        </div>
      )}
      <TextField
        name="family"
        label={s.family}
        hint={s.familyHint}
        {...optional}
        maxLength={MAX_TITLE_LENGTH}
      />
      <FieldRows list="options" max={MAX_OPTIONS} rowLabel={s.option} addLabel={s.addOption}>
        {(row) => (
          <>
            <TextField
              name={`${row}.name`}
              label={s.option}
              placeholder={s.optionExample.name}
              {...optional}
            />
            <TextField
              name={`${row}.value`}
              label={s.optionValue}
              placeholder={s.optionExample.value}
              {...optional}
            />
          </>
        )}
      </FieldRows>
    </FoldOut>
  );
}
