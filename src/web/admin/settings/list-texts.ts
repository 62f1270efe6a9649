import { useLanguage } from "../texts/admin-texts.ts";

const es = {
  filter: "Filtrar",
  synonyms: {
    help: "Quien busque una palabra de un grupo encuentra también los productos que tengan las otras. La tienda ya trae los nombres más comunes.",
    add: "Añadir grupo",
    edit: "Editar grupo",
    save: "Guardar grupo",
    remove: "¿Quitar este grupo?",
    words: "Palabras o frases que significan lo mismo",
    wordsHint: (max: number): string => `Sepáralas con comas: puerco, cerdo, pork. Hasta ${max}.`,
    own: "Añadido en tu tienda",
    search: "Buscar una palabra",
  },
  searches: {
    help: "Si lo vendes con otro nombre, añade un sinónimo. Cada búsqueda sale de la lista cuando ya encuentra algo.",
    count: (times: number): string => (times === 1 ? "1 vez:" : `${times} veces. La última:`),
    addSynonym: "Añadir sinónimo",
    question: (text: string): string => `¿Cómo se llama «${text}» en tu tienda?`,
    hint: "Escribe una palabra o frase del nombre del producto.",
    save: "Guardar sinónimo",
    dismiss: "Descartar",
    dismissQuestion: (text: string): string =>
      `«${text}» sale de la lista, y se pierde la cuenta de sus búsquedas.`,
    emptyTitle: "No hay búsquedas sin resultados",
    empty: "Cuando alguien busque algo y no lo encuentre, lo verás aquí.",
  },
  subscribers: {
    states: { all: "Todos", confirmed: "Confirmados", pending: "Sin confirmar" },
    pending: "Sin confirmar",
    search: "Buscar un correo",
    count: (total: number): string => (total === 1 ? "1 correo" : `${total} correos`),
    export: "Descargar confirmados (CSV)",
    exportHelp: "El archivo trae el enlace de baja de cada persona: ponlo en cada correo que le envíes.",
    remove: "¿Quitar este correo de la lista?",
    emptyTitle: "Aún no hay suscriptores",
    empty: "Aparecen aquí cuando dejan su correo al pie de la tienda.",
  },
  ratings: {
    states: { all: "Todas", commented: "Con comentario", hidden: "Ocultas" },
    help: "Una valoración oculta no se ve en la tienda ni cuenta en el promedio.",
    hide: "Ocultar",
    show: "Mostrar",
    hidden: "Oculta",
    order: (reference: string): string => `Pedido ${reference}`,
    emptyTitle: "Aún no hay valoraciones",
    empty: "Los compradores pueden valorar los productos de un pedido entregado.",
  },
};

const en: typeof es = {
  filter: "Filter",
  synonyms: {
    help: "Whoever searches for one word of a group also finds the products that have the others. The store comes with the commonest names.",
    add: "Add group",
    edit: "Edit group",
    save: "Save group",
    remove: "Remove this group?",
    words: "Words or phrases that mean the same",
    wordsHint: (max) => `Put commas between them: puerco, cerdo, pork. Up to ${max}.`,
    own: "Added in your store",
    search: "Find a word",
  },
  searches: {
    help: "If you sell it under another name, add a synonym. A search leaves the list once it finds something.",
    count: (times) => (times === 1 ? "Once:" : `${times} times. Last:`),
    addSynonym: "Add synonym",
    question: (text) => `What is "${text}" called in your store?`,
    hint: "Enter a word or phrase from the product's name.",
    save: "Save synonym",
    dismiss: "Dismiss",
    dismissQuestion: (text) => `"${text}" leaves the list, and the count of its searches is lost.`,
    emptyTitle: "Every search found something",
    empty: "When someone searches and finds nothing, you will see it here.",
  },
  subscribers: {
    states: { all: "All", confirmed: "Confirmed", pending: "Unconfirmed" },
    pending: "Unconfirmed",
    search: "Find an address",
    count: (total) => (total === 1 ? "1 address" : `${total} addresses`),
    export: "Download confirmed (CSV)",
    exportHelp: "The file has each person's unsubscribe link: put it in every mail that you send them.",
    remove: "Remove this address from the list?",
    emptyTitle: "No subscribers yet",
    empty: "They appear here when they leave their email in the store's footer.",
  },
  ratings: {
    states: { all: "All", commented: "With a comment", hidden: "Hidden" },
    help: "A hidden rating is not shown in the store, and does not count in the average.",
    hide: "Hide",
    show: "Show",
    hidden: "Hidden",
    order: (reference) => `Order ${reference}`,
    emptyTitle: "No ratings yet",
    empty: "Buyers can rate the products of a delivered order.",
  },
};

export function useListTexts(): typeof es {
  return { es, en }[useLanguage()];
}
