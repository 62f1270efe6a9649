export const gatewayMessages = {
  baseUrl: {
    es: "Debe ser una dirección https, sin usuario ni parámetros.",
    en: "Must be an https address, with no user name or query.",
  },
  credential: {
    es: "Cópialo tal como te lo dio la pasarela: no lleva tildes ni saltos de línea.",
    en: "Copy it as the gateway gave it: it has no accents or line breaks.",
  },
  merchantNumber: { es: "Debe tener solo dígitos.", en: "Must be digits only." },
  certificate: { es: "Debe ser un certificado en formato PEM.", en: "Must be a certificate in PEM format." },
};
