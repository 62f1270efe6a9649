import { useState } from "react";
import type { StaffQuote } from "#contract/admin/staff-orders.ts";
import { browserApi } from "../../../api/browser-client.ts";
import type { ApiError } from "../../../api/client.ts";
import { useAnswer } from "../../orders/use-answer.ts";
import { getQuote } from "./api.ts";
import type { Asked } from "./figures.ts";

export interface Quoting {
  /** Stays while the next is on its way, so that a line's warning does not blink at each tap. */
  latest: StaffQuote | undefined;
  isCurrent: boolean;
  failure: ApiError | undefined;
  /** `meanwhile` is a quote that came with a refusal. */
  askAgain(meanwhile?: StaffQuote): void;
}

export function useQuote(saleKey: string, asked: Asked): Quoting {
  const question = asked.lines.length > 0 ? `${saleKey} ${JSON.stringify(asked)}` : undefined;
  const { reply, failure, askAgain } = useAnswer(question, () => getQuote(browserApi, asked));
  const [kept, setKept] = useState<{ quote: StaffQuote; saleKey: string; question?: string }>();
  if (reply && reply.data !== kept?.quote) setKept({ quote: reply.data, saleKey, question });
  return {
    latest: kept?.saleKey === saleKey ? kept.quote : undefined,
    isCurrent: question !== undefined && kept?.question === question,
    failure,
    askAgain(meanwhile) {
      setKept((before) =>
        meanwhile ? { quote: meanwhile, saleKey, question } : before && { ...before, question: undefined },
      );
      askAgain();
    },
  };
}
