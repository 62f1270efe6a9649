import { UNSENT_MAIL_DAYS } from "#domain/store/limits.ts";
import { useLanguage } from "../../texts/admin-texts.ts";

const es = {
  notSetUp: "La tienda aún no envía correos. Escribe los datos SMTP que te da tu proveedor de correo.",
  held: (count: number): string =>
    `${count === 1 ? "Hay 1 correo en espera" : `Hay ${count} correos en espera`}. Se guardan hasta ${UNSENT_MAIL_DAYS} días, y los que aún sirvan saldrán cuando esto funcione.`,
  sendsFrom: (address: string): string => `La tienda envía sus correos desde ${address}.`,
  fromEnvironment: "El correo está configurado en el servidor, con SMTP_URL. Desde aquí puedes probarlo.",
  failing: (count: number): string =>
    `${count === 1 ? "1 correo no ha podido salir" : `${count} correos no han podido salir`}. La tienda lo sigue intentando. Último error:`,
  from: "Dirección desde la que envías",
  host: "Servidor SMTP",
  hostHint: "Por ejemplo, smtp.gmail.com.",
  port: "Puerto",
  portHint: "Suele ser 587 o 465.",
  user: "Usuario",
  userHint: "Casi siempre es la misma dirección.",
  password: "Contraseña",
  passwordHint: "Con Gmail, usa una «contraseña de aplicación».",
  passwordKept: "Déjala vacía para conservar la guardada.",
  plainText: "Mi proveedor no cifra la conexión",
  plainTextHint: "Márcalo solo si la prueba falla por eso: la contraseña y los correos viajarán a la vista.",
  save: "Probar y guardar",
  saveHint: "Te enviamos un correo de prueba, y la cuenta se guarda solo si sale.",
  test: "Enviar un correo de prueba",
  remove: "Quitar la cuenta",
  removeText: "La tienda dejará de enviar correos, a ti y a tus clientes.",
};

const en: typeof es = {
  notSetUp: "The store sends no mail yet. Enter the SMTP details that your mail provider gives you.",
  held: (count) =>
    `${count === 1 ? "1 mail is waiting" : `${count} mails are waiting`}. They are kept for up to ${UNSENT_MAIL_DAYS} days, and those still useful go out once this works.`,
  sendsFrom: (address) => `The store sends its mail from ${address}.`,
  fromEnvironment: "Mail is set up on the server, with SMTP_URL. You can test it from here.",
  failing: (count) =>
    `${count === 1 ? "1 mail" : `${count} mails`} could not leave. The store keeps trying. Last error:`,
  from: "Address that you send from",
  host: "SMTP server",
  hostHint: "For example, smtp.gmail.com.",
  port: "Port",
  portHint: "Usually 587 or 465.",
  user: "User",
  userHint: "Nearly always the same address.",
  password: "Password",
  passwordHint: "With Gmail, use an “app password”.",
  passwordKept: "Leave it empty to keep the saved one.",
  plainText: "My provider does not encrypt the connection",
  plainTextHint:
    "Tick it only if the test fails for that reason: the password and the mail will travel in the clear.",
  save: "Test and save",
  saveHint: "We send you a test mail, and the account is saved only if it leaves.",
  test: "Send a test mail",
  remove: "Remove the account",
  removeText: "The store will stop sending mail, to you and to your buyers.",
};

export function useMailTexts(): typeof es {
  return { es, en }[useLanguage()];
}
