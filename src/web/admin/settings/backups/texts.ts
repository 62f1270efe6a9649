import { useLanguage } from "../../texts/admin-texts.ts";

const es = {
  about:
    "Una copia guarda toda tu tienda: productos, fotos, pedidos y clientes. Descarga una cada semana, por si el servidor se rompe. La que hagas ahora sustituye a la última hecha a mano.",
  secret:
    "El archivo lleva los datos personales de tus clientes y las claves de tus pasarelas de pago, sin cifrar. Guárdalo en un lugar seguro y no lo compartas.",
  daily: (kept: number): string =>
    kept === 0
      ? "No se hacen copias diarias: están apagadas en el servidor, o esta tienda es de demostración."
      : `La tienda hace una copia cada día y guarda ${kept === 1 ? "la última" : `las últimas ${kept}`}.`,
  failed: "Falló la última copia diaria.",
  make: "Hacer una copia ahora",
  making: "Haciendo la copia…",
  listTitle: "Copias guardadas",
  kinds: { daily: "Diaria", on_request: "Hecha a mano" },
  download: "Descargar",
  resume: "Si se corta la conexión, toca «Reanudar» en las descargas del navegador.",
  emptyTitle: "Aún no hay copias",
  empty: "Haz la primera ahora y descárgala.",
};

const en: typeof es = {
  about:
    "A backup holds your whole store: products, photos, orders and customers. Download one every week, in case the server breaks. One that you make now replaces the last one made by hand.",
  secret:
    "The file holds your customers' personal data and your payment gateways' credentials, unencrypted. Keep it somewhere safe and do not share it.",
  daily: (kept) =>
    kept === 0
      ? "No daily backups are made: they are off on the server, or this store is a demo."
      : `The store makes a backup every day and keeps the last ${kept === 1 ? "one" : kept}.`,
  failed: "The last daily backup failed.",
  make: "Make a backup now",
  making: "Making the backup…",
  listTitle: "Saved backups",
  kinds: { daily: "Daily", on_request: "Made on request" },
  download: "Download",
  resume: "If the connection drops, tap “Resume” in the browser's downloads.",
  emptyTitle: "No backups yet",
  empty: "Make the first one now and download it.",
};

export function useBackupTexts(): typeof es {
  return { es, en }[useLanguage()];
}
