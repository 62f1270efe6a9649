import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import type { DayChoices } from "#contract/admin/day-planning.ts";
import type { StaffOrderInput } from "#contract/admin/staff-orders.ts";
import { browserApi } from "../../../api/browser-client.ts";
import { SelectField } from "../../../ui/forms/fields.tsx";
import { getDaysForSale } from "../../days/api.ts";
import { useDayNames } from "../../days/day-names.ts";
import { useDayTexts } from "../../days/texts.ts";
import { useAnswer } from "../../orders/use-answer.ts";
import { CheckField } from "../../ui/admin-fields.tsx";
import { useHasDays } from "../../ui/pulse.ts";
import { type Selling, useSelling } from "../editor/selling.ts";
import { useChatTexts } from "./texts.ts";

export interface SaleDay {
  place: string;
  /** Undefined until they arrive. The server then gives the first open day. */
  choices: DayChoices | undefined;
  /** What the order is sent with. */
  input: Pick<StaffOrderInput, "delivery_day" | "any_day">;
}

/** The day that staff chose for this place, or else its first open one. */
export function useSaleDay({ sale, asked, entering: { refusal } }: Selling): SaleDay {
  const { province, municipality } = asked;
  const shipping_method = asked.shipping_method === "local_pickup" ? "local_pickup" : "home_shipping";
  const place = [shipping_method, province, municipality].join();
  const isKnown = useHasDays() && (shipping_method === "local_pickup" || Boolean(municipality));
  const { reply, askAgain } = useAnswer(isKnown ? `${sale.key} ${place}` : undefined, () =>
    getDaysForSale(browserApi, { shipping_method, province, municipality }),
  );
  // The field stays while a refusal has it read again.
  const [kept, setKept] = useState<{ place: string; choices: DayChoices }>();
  if (reply && reply.data !== kept?.choices) setKept({ place, choices: reply.data });
  const onRefusal = useEffectEvent(askAgain);
  useEffect(() => {
    if (refusal?.error.body.errors?.delivery_day) onRefusal();
  }, [refusal]);

  const choices = kept?.place === place ? kept.choices : undefined;
  if (choices?.has_days === false) return { place, choices, input: {} };
  const chosen = sale.day?.place === place ? sale.day : undefined;
  const delivery_day = chosen?.day ?? choices?.days.find(({ obstacle }) => !obstacle)?.day;
  return { place, choices, input: { delivery_day, any_day: chosen?.isForced } };
}

export function DayField({ place, choices, input: { delivery_day, any_day } }: SaleDay): ReactNode {
  const o = useChatTexts();
  const { label } = useDayTexts().order;
  const names = useDayNames(choices?.today);
  const { asked, update } = useSelling();
  if (!choices?.has_days) return null;
  const isStale = delivery_day && !choices.days.some(({ day }) => day === delivery_day);
  const days = isStale ? [{ day: delivery_day, obstacle: "late" as const }, ...choices.days] : choices.days;
  const isBarred = (wanted?: string): boolean => days.some(({ day, obstacle }) => day === wanted && obstacle);
  const choose = (day: string, isForced: boolean): void =>
    update((sale) => ({ ...sale, day: { place, day, isForced } }));
  return (
    <div>
      <SelectField
        name="delivery_day"
        label={label[asked.shipping_method]}
        value={delivery_day ?? ""}
        onChange={({ target: { value } }) => choose(value, isBarred(value))}
      >
        {!delivery_day && <option value="">{o.choose}</option>}
        {days.map((each) => (
          <option key={each.day} value={each.day}>
            {names.choice(each)}
          </option>
        ))}
      </SelectField>
      {delivery_day && isBarred(delivery_day) && (
        <CheckField
          name="any_day"
          label={o.anyDay}
          defaultChecked={undefined}
          checked={any_day ?? false}
          onChange={({ target }) => choose(delivery_day, target.checked)}
        />
      )}
    </div>
  );
}
