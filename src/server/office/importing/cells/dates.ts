import { addDays, endOfHavanaDay, havanaInstant } from "#domain/time/havana-time.ts";
import { BadValue } from "../common/draft.ts";
import { cellMessages } from "../common/messages.ts";

export type DateOrder = "day-first" | "month-first";

const YEAR_FIRST = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?!\d)(.*)$/;
const YEAR_LAST = /^(\d\d?)[-/.](\d\d?)[-/.](\d{4}|\d\d)(?!\d)(.*)$/;
const TIME =
  /^(?:T|,? )(\d\d?):([0-5]\d)(?::([0-5]\d)(\.\d+)?)? ?(?:([ap])\.? ?m\.?)? ?(Z|[+-]\d\d:?\d\d)?$/i;

const DAY_THEN_NAME =
  /^(?<day>\d\d?)(?: de |[-/ ])(?<name>[a-z]{3,})\.?(?: del? |[-/ ])(?<year>\d{4}|\d\d)(?!\d)/i;
const NAME_THEN_DAY = /^(?<name>[a-z]{3,})\.? (?<day>\d\d?),? (?<year>\d{4})/i;
const MONTHS = [
  "ene jan",
  "feb",
  "mar",
  "abr apr",
  "may",
  "jun",
  "jul",
  "ago aug",
  "sep set",
  "oct",
  "nov",
  "dic dec",
];

/** "25-mar-26" becomes "2026-3-25". */
function withoutMonthName(cell: string): string {
  const found = DAY_THEN_NAME.exec(cell) ?? NAME_THEN_DAY.exec(cell);
  if (!found) return cell;
  const { day, name = "", year = "" } = found.groups ?? {};
  const month = MONTHS.findIndex((names) => names.includes(name.slice(0, 3).toLowerCase())) + 1;
  return `${year.padStart(4, "20")}-${month}-${day}${cell.slice(found[0].length)}`;
}

function evidentOrder(cell: string): DateOrder | undefined {
  const [, first, second] = YEAR_LAST.exec(cell) ?? [];
  if (Number(first) > 12) return "day-first";
  return Number(second) > 12 ? "month-first" : undefined;
}

/** The order of these cells, if some can be read in only one way and those agree. */
export function dateOrderOf(cells: string[]): DateOrder | undefined {
  const seen = new Set(cells.flatMap((cell) => evidentOrder(cell) ?? []));
  return seen.size === 1 ? [...seen][0] : undefined;
}

function inYearFirstOrder(cell: string, fileOrder: DateOrder | undefined): string {
  const [, first, second, year, time] = YEAR_LAST.exec(cell) ?? [];
  if (!year) return cell;
  const order = evidentOrder(cell) ?? fileOrder;
  if (!order && Number(first) !== Number(second)) throw new BadValue(cellMessages.ambiguousDate);
  const monthAndDay = order === "day-first" ? `${second}-${first}` : `${first}-${second}`;
  return `${year.padStart(4, "20")}-${monthAndDay}${time}`;
}

/** A time with no zone is Havana's. A day with no time is included whole, so an end is the next day's start. */
export function readInstant(cell: string, edge: "start" | "end", fileOrder: DateOrder | undefined): Date {
  const [, year, month = "", date = "", rest] =
    YEAR_FIRST.exec(inYearFirstOrder(withoutMonthName(cell.replace(/\s+/g, " ")), fileOrder)) ?? [];
  const day = `${year}-${month.padStart(2, "0")}-${date.padStart(2, "0")}`;
  const isRealDay = Number(year) >= 1970 && !Number.isNaN(Date.parse(day)) && addDays(day, 0) === day;
  if (!isRealDay || day === "9999-12-31") throw new BadValue(cellMessages.notADate);
  if (!rest) return edge === "end" ? endOfHavanaDay(day) : havanaInstant(day, "00:00:00");

  const [, hour, minute, second = "00", fraction = "", half, zone] = TIME.exec(rest) ?? [];
  const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === "p" ? 12 : 0) : Number(hour);
  const time = `${String(hours).padStart(2, "0")}:${minute}:${second}${fraction}`;
  const stated = new Date(`${day}T${time}${zone?.toUpperCase() ?? "Z"}`);
  if (Number.isNaN(stated.getTime())) throw new BadValue(cellMessages.notADate);
  if (zone) return stated;
  return edge === "end" && time === "23:59:59" ? endOfHavanaDay(day) : havanaInstant(day, time);
}
