import type { ReactNode } from "react";
import { formatDay } from "#domain/time/day-name.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { SelectField } from "#web/ui/forms/fields.tsx";
import { Notice } from "#web/ui/notice.tsx";
import { useDayTexts } from "../../parts/order/day-texts.ts";
import { dayAmong, type Offer } from "../../state/checkout/offer.ts";
import { Fields } from "./step.tsx";

interface Props {
  offer: Offer | undefined;
  isPickup: boolean;
  wanted: string | undefined;
  choose(day: string): void;
}

/** Beside the button that places the order, so that the day is in view then, and so is a refusal of it. */
export function DayChoice({ offer, isPickup, wanted, choose }: Props): ReactNode {
  const t = useDayTexts();
  const { common, delivery } = useTexts();
  if (!offer?.days) return null;
  if (offer.lacksDays) {
    return (
      <Notice tone="info">
        {t.firstOpen}
        <input type="hidden" name="first_open_day" value="1" />
      </Notice>
    );
  }
  const first = dayAmong(offer);
  if (!first) return <Notice tone="error">{delivery.noDay}</Notice>;
  return (
    <Fields>
      <input type="hidden" name="preselected_day" value={first} />
      <SelectField
        name="delivery_day"
        wide
        label={isPickup ? t.pickupDay : t.deliveryDay}
        value={dayAmong(offer, wanted)}
        onChange={({ target }) => choose(target.value === first ? "" : target.value)}
      >
        {offer.days.map(({ day }) => (
          <option key={day} value={day}>
            {formatDay(day, common.locale)}
          </option>
        ))}
      </SelectField>
    </Fields>
  );
}
