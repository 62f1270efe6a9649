import { useLanguage } from "../../texts/admin-texts.ts";

const es = {
  promises:
    "Lee estas páginas antes de vender. Sus textos originales hacen promesas en tu nombre, como plazos de entrega y devoluciones, y no los ha revisado un abogado.",
  builtIn: "Texto original",
  edited: "Texto tuyo",
  editedInSpanish: "Texto tuyo, solo en español",
  editedInEnglish: "Texto tuyo solo en inglés",
  languages: "Idioma del texto",
  spanish: "Español",
  english: "Inglés (opcional)",
  view: "Ver en la tienda",
  text: "Texto de la página",
  format: [
    "Cada línea es un párrafo. Para un título, empieza la línea con # y un espacio.",
    "Una línea que diga [contacto] muestra tu teléfono, correo y dirección; [redes], tus redes. Se actualizan solos; lo demás queda como lo escribas.",
  ],
  limit: (max: number): string => `Hasta ${max} caracteres.`,
  noEnglish: "Si cambias el texto en español y no guardas este, quien lea en inglés verá el español.",
  restore: "Volver al texto original",
  restoreQuestion: "Se borra lo que escribiste en este idioma.",
};

const en: typeof es = {
  promises:
    "Read these pages before you sell. Their built-in texts make promises in your name, such as delivery times and refunds, and no lawyer has checked them.",
  builtIn: "Built-in text",
  edited: "Your text",
  editedInSpanish: "Your text, in Spanish only",
  editedInEnglish: "Your text in English only",
  languages: "Language of the text",
  spanish: "Spanish",
  english: "English (optional)",
  view: "See it in the store",
  text: "Text of the page",
  format: [
    "Each line is a paragraph. For a heading, start the line with # and a space.",
    "A line that says [contact] shows your phone, email and address; [networks], your social links. They keep up to date; the rest stays as you write it.",
  ],
  limit: (max) => `Up to ${max} characters.`,
  noEnglish: "If you change the Spanish text and do not save this one, English readers see the Spanish.",
  restore: "Go back to the built-in text",
  restoreQuestion: "What you wrote in this language is deleted.",
};

export function usePageTexts(): typeof es {
  return { es, en }[useLanguage()];
}
