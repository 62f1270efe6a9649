import { useLanguage } from "#web/i18n/texts.ts";

const es = {
  offer: "¿Lo compras a menudo?",
  offerHelp: "Te mandamos un correo para repetirlo. No se pide ni se cobra nada sin ti.",
  title: "Recordatorio",
  howOften: "Cada cuánto",
  every: (weeks: number): string => (weeks === 1 ? "Cada semana" : `Cada ${weeks} semanas`),
  next: (day: string): string => `Te escribimos el ${day}.`,
  start: "Recordármelo",
  change: "Cambiar",
  stop: "No recordármelo más",
};

const en: typeof es = {
  offer: "Do you buy this often?",
  offerHelp: "We will mail you a link to order it again. Nothing is ordered or charged without you.",
  title: "Reminder",
  howOften: "How often",
  every: (weeks) => (weeks === 1 ? "Every week" : `Every ${weeks} weeks`),
  next: (day) => `We will write on ${day}.`,
  start: "Remind me",
  change: "Change",
  stop: "Stop reminding me",
};

export function useReminderTexts(): typeof es {
  return { es, en }[useLanguage()];
}
