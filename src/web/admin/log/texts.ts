import { useLanguage } from "../texts/admin-texts.ts";

const es = {
  area: "Sección",
  anyArea: "Todas",
  person: "Persona",
  anyPerson: "Todas",
  all: "Ver todos los cambios",
  oneRecord: "Solo los cambios de un elemento.",
  automatic: "El sistema",
  none: "(vacío)",
  became: "pasó a",
  open: "Abrir",
  history: "Su historial",
  count: (count: number): string => (count === 1 ? "1 cambio" : `${count} cambios`),
  emptyTitle: "No hay cambios aquí",
  empty: "Cada vez que alguien del equipo cambia algo, queda anotado quién fue y cuándo.",
};

const en: typeof es = {
  area: "Section",
  anyArea: "All",
  person: "Person",
  anyPerson: "Everyone",
  all: "See every change",
  oneRecord: "Only the changes to one record.",
  automatic: "The system",
  none: "(empty)",
  became: "became",
  open: "Open",
  history: "Its history",
  count: (count) => (count === 1 ? "1 change" : `${count} changes`),
  emptyTitle: "No changes here",
  empty: "Whenever someone on the team changes something, who did it and when is noted here.",
};

export function useLogTexts(): typeof es {
  return { es, en }[useLanguage()];
}
