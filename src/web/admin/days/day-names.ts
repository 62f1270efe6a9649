import type { DayChoices } from "#contract/admin/day-planning.ts";
import { weekdayOf } from "#domain/delivery/schedule.ts";
import { formatDay } from "#domain/time/day-name.ts";
import { addDays } from "#domain/time/havana-time.ts";
import { useLanguage } from "../texts/admin-texts.ts";
import { useDayTexts } from "./texts.ts";

interface DayNames {
  /** "Hoy", "Mañana" or "vie 8/1". */
  short(day: string): string;
  /** "Viernes, 8 de enero", after "Hoy" or "Mañana" if it is either. */
  long(day: string): string;
  /** For a select: the day, and why a shopper is not offered it. */
  choice(choice: DayChoices["days"][number]): string;
}

/** Without `today`, as on paper, no day is named by how near it is. */
export function useDayNames(today?: string): DayNames {
  const o = useDayTexts();
  const language = useLanguage();
  const near = (day: string): string | undefined =>
    day === today ? o.today : today && day === addDays(today, 1) ? o.tomorrow : undefined;
  const short = (day: string): string =>
    near(day) ?? `${o.weekdays[weekdayOf(day) - 1]} ${Number(day.slice(8))}/${Number(day.slice(5, 7))}`;
  function long(day: string): string {
    const name = formatDay(day, language);
    return near(day)
      ? `${near(day)}, ${name.replace(",", "")}`
      : name.charAt(0).toUpperCase() + name.slice(1);
  }
  return {
    short,
    long,
    choice: ({ day, obstacle }) => (obstacle ? `${short(day)} (${o.obstacles[obstacle]})` : long(day)),
  };
}
