import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { useNavigate, useSearchParams } from "react-router";
import { browserApi } from "../../../api/browser-client.ts";
import { Notice } from "../../../ui/notice.tsx";
import { getCustomer } from "../../customers/api.ts";
import { useAnswer } from "../../orders/use-answer.ts";
import { DiscardButton } from "../editor/sale-form.tsx";
import { useSelling } from "../editor/selling.ts";
import { CHAT_PATH } from "../sale/api.ts";
import { withCustomer, withNewCustomer, withoutCustomer, withUsual } from "../sale/customer.ts";
import { hasGoods } from "../sale/sale.ts";
import { useChatTexts } from "./texts.ts";

/** Starts an order for the customer whose phone is in the address. One that is under way must be ended first. */
export function LinkedCustomer(): ReactNode {
  const phone = useSearchParams()[0].get("phone");
  return phone && <Handover key={phone} phone={phone} />;
}

function Handover({ phone }: { phone: string }): ReactNode {
  const o = useChatTexts();
  const navigate = useNavigate();
  const { sale, isReady, update } = useSelling();
  const { reply, failure } = useAnswer(phone, () => getCustomer(browserApi, phone));
  const customer = reply?.data;
  const isTheirs = typeof sale.customer === "object" && sale.customer.phone === customer?.phone;
  const isEmpty = !hasGoods(sale) && !sale.message;
  const [isFree, setFree] = useState(false);
  // What is pasted while the customer is being looked up is theirs.
  if (isReady && !isFree && isEmpty) setFree(true);

  const [wasBusy, setWasBusy] = useState(false);
  if (isReady && !isFree && !isEmpty && !wasBusy) setWasBusy(true);

  const take = useEffectEvent(() => {
    if (!isTheirs)
      update((each) => {
        // Only an order that was saved just now may still need its WhatsApp button.
        const blank = withoutCustomer(wasBusy ? each : { ...each, previous: undefined });
        return customer
          ? withUsual(withCustomer(blank, customer), customer)
          : withNewCustomer(blank, { phone });
      });
    void navigate(CHAT_PATH, { replace: true, preventScrollReset: true });
  });
  const isDue = Boolean(customer ?? failure) && (isFree || isTheirs) && !sale.sent;
  useEffect(() => void (isDue && take()), [isDue]);

  if (!customer || isFree || isTheirs) return null;
  return (
    <Notice tone="info">
      {o.endFirst(customer.name)} <DiscardButton />
    </Notice>
  );
}
