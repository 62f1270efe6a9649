import { INVITATION_DAYS } from "#domain/store/team.ts";
import type { Localized } from "#domain/text/language.ts";

export const teamMessages = {
  notFound: { es: "Esa persona no está en el equipo.", en: "That person is not on the team." },
  alreadyIn: {
    es: "Ese correo ya está en el equipo. Desde la lista puedes cambiar su rol o darle un enlace nuevo.",
    en: "That email is already on the team. From the list you can change their role or give them a new link.",
  },
  phoneAlreadyIn: {
    es: "Ya hay un mensajero con ese teléfono. Desde la lista puedes darle un enlace nuevo.",
    en: "There is already a courier with that phone. From the list you can give them a new link.",
  },
  roleNeedsEmail: {
    es: "Para ese rol hacen falta un correo y una contraseña. Añade a esta persona de nuevo, con su correo.",
    en: "That role needs an email and a password. Add this person again, with their email.",
  },
  lastOwner: {
    es: "La tienda no puede quedarse sin dueño. Añade otro y espera a que elija su contraseña.",
    en: "The store cannot be left without an owner. Add another, and wait until they choose their password.",
  },
  ownLink: {
    es: "Tu propia contraseña se cambia en tu perfil.",
    en: "Change your own password in your profile.",
  },
  invitationOver: {
    es: "Tu envío anterior sí llegó, y su enlace ya se usó, se cambió o venció. Revisa la lista del equipo.",
    en: "What you sent before did arrive, and its link has since been used, replaced or has expired. Check the team's list.",
  },
  removed: { es: "Ya no está en el equipo", en: "No longer on the team" },
  role: { es: "Rol", en: "Role" },
} satisfies Record<string, Localized>;

export const teamChanges = {
  added: (name) => ({ es: `Añadió a ${name} al equipo`, en: `Added ${name} to the team` }),
  roleChanged: (name) => ({ es: `Cambió el rol de ${name}`, en: `Changed the role of ${name}` }),
  removed: (name) => ({ es: `Quitó a ${name} del equipo`, en: `Removed ${name} from the team` }),
  linkRenewed: (name) => ({
    es: `Dio a ${name} un enlace nuevo para entrar`,
    en: `Gave ${name} a new link to get in`,
  }),
} satisfies Record<string, (name: string) => Localized>;

export const invitationMail = {
  subject: { es: "Tu acceso a la administración de la tienda", en: "Your access to the store's back office" },
  text: {
    es: `Elige una contraseña para trabajar en la tienda con este correo. El enlace sirve una sola vez y vence en ${INVITATION_DAYS} días.`,
    en: `Choose a password to work in the store with this email. The link works once, and expires in ${INVITATION_DAYS} days.`,
  },
  hadAccount: {
    es: "La contraseña que tenía esta cuenta ya no sirve.",
    en: "The password that this account had no longer works.",
  },
  action: { es: "Elegir mi contraseña", en: "Choose my password" },
} satisfies Record<string, Localized>;
