import type { Localized } from "#domain/text/language.ts";
import { isDiskFull } from "#server/platform/disk-full.ts";

export const backupMessages = {
  notHere: {
    es: "Esa copia ya no está en el servidor. Vuelve a la lista y elige otra.",
    en: "That backup is no longer on the server. Go back to the list and choose another.",
  },
  made: { es: "Hizo una copia de seguridad", en: "Made a backup" },
  downloaded: (name: string): Localized => ({
    es: `Descargó la copia de seguridad ${name}`,
    en: `Downloaded the backup ${name}`,
  }),
  resumed: (name: string): Localized => ({
    es: `Siguió descargando la copia de seguridad ${name}`,
    en: `Went on downloading the backup ${name}`,
  }),
  failedSubject: { es: "Falló la copia de seguridad de hoy", en: "Today's backup failed" },
  willRetry: {
    es: "Las copias anteriores siguen guardadas. La tienda lo vuelve a intentar cada hora.",
    en: "The earlier backups are still there. The store tries again every hour.",
  },
  seeBackups: { es: "Ver las copias", en: "See the backups" },
};

/** For the owner, who may not be the one who runs the server. */
export function explainFailure(error: unknown): Localized {
  if (isDiskFull(error)) {
    return {
      es: "No queda espacio para la copia en el disco del servidor. Pide a quien lo administra que libere espacio.",
      en: "The server's disk has no room for the backup. Ask whoever runs it to free some space.",
    };
  }
  const code = (error as NodeJS.ErrnoException).code;
  const detail = code ? ` (${code})` : "";
  return {
    es: `El servidor no pudo escribir la copia${detail}. Quien lo administra verá la causa en su registro.`,
    en: `The server could not write the backup${detail}. Whoever runs it will find the cause in its log.`,
  };
}
