import { type Context, createContext, useContext, useState } from "react";
import type { SellingStart } from "#contract/admin/selling.ts";
import type { StaffOrderInput, StaffQuote } from "#contract/admin/staff-orders.ts";
import { ApiError } from "../../../api/client.ts";
import { showAmount } from "../../amounts.ts";
import { CHAT_PATH, COUNTER_PATH } from "../sale/api.ts";
import { type Asked, askedOf, type Channel, type Figures, figuresOf } from "../sale/figures.ts";
import type { Item, Sale } from "../sale/sale.ts";
import { type Entering, useEntering } from "../sale/use-entering.ts";
import { type Quoting, useQuote } from "../sale/use-quote.ts";
import { type KeptSale, useSale } from "../sale/use-sale.ts";
import { useStart } from "../sale/use-start.ts";
import { faultOf } from "./faults.ts";
import { useSellingTexts } from "./texts.ts";

/** What every part of the two screens shares. */

export type Shortage = NonNullable<StaffQuote["lines"][number]["shortage"]>;

/** The open dialog. */
export type Task =
  | { kind: "choose"; item: Item }
  | { kind: "stock"; shortage: Shortage }
  | { kind: "leave_out"; input: StaffOrderInput; of: Sale }
  | { kind: "discard" };

export interface Selling extends KeptSale {
  channel: Channel;
  start: SellingStart;
  refresh(): Promise<void>;
  asked: Asked;
  quoting: Quoting;
  figures: Figures;
  entering: Entering;
  /** An amount in the sale's currency. */
  show(amount: number): string;
  task: Task | undefined;
  setTask(task: Task | undefined): void;
  /** Saves the order that `build` makes, which may throw an `ApiError`. It asks first if an item is still open. */
  submit(build: () => Partial<StaffOrderInput>): void;
}

export const SellingContext: Context<Selling | undefined> = createContext<Selling | undefined>(undefined);

export function useSelling(): Selling {
  const selling = useContext(SellingContext);
  if (!selling) throw new Error("This is only for the screens on which staff enter orders.");
  return selling;
}

export function useSellingState(channel: Channel): Selling {
  const o = useSellingTexts();
  const { start, refresh } = useStart();
  const kept = useSale(channel === "counter" ? COUNTER_PATH : CHAT_PATH, o.titles[channel], start.currency);
  const { sale } = kept;
  const asked = askedOf(sale, start, channel);
  const quoting = useQuote(sale.key, asked);
  const figures = figuresOf(sale, asked, quoting.latest, quoting.isCurrent);
  const entering = useEntering(kept, quoting);
  const [task, setTask] = useState<Task>();

  function submit(build: () => Partial<StaffOrderInput>): void {
    try {
      const fault = faultOf(sale, asked, start, o);
      if (fault) throw new ApiError(422, { message: fault });
      const input = {
        ...asked,
        ...build(),
        expected_total: figures.total,
        expected_currency: asked.currency,
      };
      if (sale.open.some(({ is_asked }) => is_asked)) setTask({ kind: "leave_out", input, of: sale });
      else void entering.send(input);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      entering.refuse(error);
    }
  }

  const show = (amount: number): string => showAmount(amount, asked.currency);
  return { ...kept, channel, start, refresh, asked, quoting, figures, entering, show, task, setTask, submit };
}
