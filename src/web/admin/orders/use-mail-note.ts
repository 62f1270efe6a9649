import { useAdmin } from "../ui/admin-data.ts";
import { useOrderTexts } from "./texts.ts";

/** For a change that the buyer must hear of. One whose data is to be erased gets no mail. */
export function useMailNote(isErasing: boolean): string {
  const { buyerIsMailed, buyerIsNotMailed, buyerIsErased } = useOrderTexts().order;
  const { sends_mail } = useAdmin().info;
  return isErasing ? buyerIsErased : sends_mail ? buyerIsMailed : buyerIsNotMailed;
}
