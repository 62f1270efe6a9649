import { useAdmin } from "../ui/admin-data.ts";
import { useOrderTexts } from "./texts.ts";

/** For a change that the buyer must hear of. One whose data is to be erased gets no mail. */
export function useMailNote(isErasing: boolean, hasEmail = true): string {
  const { buyerIsMailed, buyerIsNotMailed, buyerIsErased, buyerHasNoEmail } = useOrderTexts().order;
  const { sends_mail } = useAdmin().info;
  if (isErasing) return buyerIsErased;
  return !sends_mail ? buyerIsNotMailed : hasEmail ? buyerIsMailed : buyerHasNoEmail;
}
