import type { ReactNode } from "react";
import { fieldsOfPlace } from "#domain/delivery/chosen-place.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { Notice } from "#web/ui/notice.tsx";
import { useDayTexts } from "../../parts/order/day-texts.ts";

/** A saved or drafted address wins over the place that was chosen while shopping, and this says so. */
export function EarlierPlace({ chosen, place }: { chosen: string | undefined; place: string }): ReactNode {
  const t = useDayTexts();
  const { delivery } = useTexts();
  if (chosen === undefined) return null;
  const name = fieldsOfPlace(chosen).municipality;
  return (
    <>
      <input type="hidden" name="saved_destination" value={chosen} />
      {chosen && place && chosen !== place && (
        <Notice tone="info">{t.elsewhere(name ? delivery.to(name) : delivery.pickup)}</Notice>
      )}
    </>
  );
}
