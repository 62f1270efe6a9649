import type { Localized } from "#domain/text/language.ts";

export const accountMessages = {
  registered: {
    es: "Tu cuenta está lista. Ya puedes entrar.",
    en: "Your account is ready. You can log in now.",
  },
  emailTaken: {
    es: "Ya hay una cuenta con ese correo. Entra con ella o recupera su contraseña.",
    en: "There is already an account with that email. Log in, or reset its password.",
  },
  welcome: { es: "Qué bueno verte de nuevo", en: "Welcome back" },
  wrongCredentials: {
    es: "El correo o la contraseña no son correctos.",
    en: "The email or the password is not correct.",
  },
  loggedOut: { es: "Cerraste la sesión", en: "You have logged out" },
  loginNeeded: { es: "Entra en tu cuenta para continuar.", en: "Log in to continue." },
  notYourAccount: {
    es: "Solo puedes cambiar tu propia cuenta.",
    en: "You can only change your own account.",
  },
  profileUpdated: { es: "Perfil actualizado", en: "Profile updated" },
  emailIsFixed: {
    es: "El correo de una cuenta no se puede cambiar.",
    en: "An account's email cannot be changed.",
  },
  noEmail: {
    es: "Esta cuenta entra con un enlace, y no tiene correo ni contraseña.",
    en: "This account gets in by a link, and has no email or password.",
  },
  phoneIsFixed: {
    es: "A este teléfono te manda la tienda tus enlaces, y no se puede cambiar aquí.",
    en: "The store sends your links to this phone, and it cannot be changed here.",
  },
  wrongPassword: { es: "Esa no es tu contraseña actual.", en: "That is not your current password." },
  passwordUpdated: { es: "Contraseña actualizada", en: "Password updated" },
  dataFile: { es: "mis-datos.json", en: "my-data.json" },
  deleted: { es: "Cuenta eliminada", en: "Account deleted" },
  lastOwner: {
    es: "Esta es la única cuenta que administra la tienda. Crea otra antes de eliminarla.",
    en: "This is the only account that runs the store. Create another before you delete it.",
  },
  stillCourier: {
    es: "Eres mensajero de la tienda. Entrega lo cobrado y pide que te quiten del equipo.",
    en: "You are one of the store's couriers. Hand in your cash, and ask to be removed from the team.",
  },
  resetRequested: {
    es: "Si ese correo tiene cuenta, le enviamos un enlace para cambiar la contraseña. Vale por una hora.",
    en: "If that email has an account, we have sent it a link to change the password. It lasts one hour.",
  },
  resetWithoutMail: {
    es: "Esta tienda aún no envía correos, así que no podemos mandarte el enlace. Escríbenos o llámanos.",
    en: "This store sends no mail yet, so we cannot send you the link. Write to us or call us.",
  },
  confirmationRequested: {
    es: "Te enviamos el enlace. Revisa tu correo.",
    en: "We have sent you the link. Check your email.",
  },
  confirmationWithoutMail: {
    es: "Esta tienda aún no envía correos, así que por ahora no puedes confirmar el tuyo.",
    en: "This store sends no mail yet, so for now you cannot confirm yours.",
  },
  emailConfirmed: { es: "Tu correo está confirmado.", en: "Your email is confirmed." },
  notItsPassword: {
    es: "Esa no es la contraseña de esta cuenta.",
    en: "That is not this account's password.",
  },
  deadResetLink: {
    es: "Ese enlace ya se usó o venció. Pide uno nuevo.",
    en: "That link has been used or has expired. Ask for a new one.",
  },
} satisfies Record<string, Localized>;

export const accountChanges = {
  ownerSet: (name: string): Localized => ({
    es: `Dio a ${name} una contraseña de dueño desde el servidor`,
    en: `Gave ${name} an owner's password from the server`,
  }),
};

export const resetMail = {
  subject: { es: "Cambia tu contraseña", en: "Reset your password" },
  paragraphs: [
    {
      es: "Nos pidieron cambiar la contraseña de tu cuenta. El enlace sirve una sola vez y vence en una hora.",
      en: "We were asked to reset your account's password. The link works once, and expires in one hour.",
    },
    {
      es: "Si no fuiste tú, no hagas nada: tu contraseña sigue siendo la misma.",
      en: "If it was not you, do nothing: your password stays as it is.",
    },
  ],
  action: { es: "Elegir una contraseña nueva", en: "Choose a new password" },
};

export const confirmationMail = {
  subject: { es: "Confirma tu correo", en: "Confirm your email" },
  paragraphs: [
    {
      es: "Hay una cuenta en nuestra tienda con este correo. Confírmalo, y los pedidos que hagas con él estarán siempre en tu cuenta. El enlace vale por 7 días.",
      en: "There is an account at our store with this email. Confirm it, and the orders that you place with it will always be in your account. The link works for 7 days.",
    },
    {
      es: "Si no la creaste tú, no hagas nada: quien lo hizo no puede ver nada tuyo.",
      en: "If you did not make it, do nothing: whoever did can see nothing of yours.",
    },
  ],
  action: { es: "Confirmar mi correo", en: "Confirm my email" },
};
