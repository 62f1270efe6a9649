import type { ReactNode } from "react";
import type { Sum } from "#domain/money/sums.ts";
import { differenceText } from "#domain/till/difference.ts";
import { showAmount } from "../amounts.ts";
import { useLanguage } from "../texts/admin-texts.ts";
import styles from "./till.module.css";

export function showDay(day: string): string {
  return day.split("-").reverse().join("/");
}

export function showSum({ amount, currency }: Sum): string {
  return `${amount < 0 ? "−" : ""}${showAmount(Math.abs(amount), currency)}`;
}

export function showMove(sum: Sum): string {
  return `${sum.amount > 0 ? "+" : ""}${showSum(sum)}`;
}

export function useDifferenceText(): (difference: Sum) => string {
  const language = useLanguage();
  return ({ amount, currency }) => differenceText(amount, (size) => showAmount(size, currency))[language];
}

export function Difference(difference: Sum): ReactNode {
  const look = difference.amount < 0 ? "short" : difference.amount > 0 ? "over" : "even";
  return <b className={styles[look]}>{useDifferenceText()(difference)}</b>;
}
