import { useLanguage } from "../texts/admin-texts.ts";

const es = {
  camera: "Tomar foto",
  gallery: "Elegir de la galería",
  picture: (position: number): string => `Foto ${position}`,
  uploading: (position: number): string => `Subiendo la foto ${position}`,
  remove: (position: number): string => `Quitar la foto ${position}`,
  earlier: (position: number): string => `Adelantar la foto ${position}`,
  retry: "Reintentar",
  notFetched: "Importada, sin descargar",
  dropped: "Se cayó la conexión y no se subió.",
  unreadable: "No es una foto que podamos leer. Usa JPEG, PNG o WebP.",
  unfinished: "Todavía no se guardó: falta una foto por subir. Espera a que termine, reinténtala o quítala.",
  leave: "Falta una foto por subir. Si sales ahora, se pierde. ¿Salir?",
  tooMany: (max: number): string => `El máximo de fotos es ${max}. Las demás no se añadieron.`,
  needsScripts: "Para cambiar las fotos, activa JavaScript.",
};

const en: typeof es = {
  camera: "Take a photo",
  gallery: "Choose from the gallery",
  picture: (position) => `Picture ${position}`,
  uploading: (position) => `Uploading picture ${position}`,
  remove: (position) => `Remove picture ${position}`,
  earlier: (position) => `Move picture ${position} earlier`,
  retry: "Try again",
  notFetched: "Imported, not fetched",
  dropped: "The connection dropped and it was not uploaded.",
  unreadable: "It is not a picture that we can read. Use JPEG, PNG or WebP.",
  unfinished: "Not saved yet: a picture is still to be uploaded. Wait for it, try it again or remove it.",
  leave: "A picture is still to be uploaded. If you leave now, it is lost. Leave?",
  tooMany: (max) => `The limit on pictures is ${max}. The rest were not added.`,
  needsScripts: "To change the pictures, turn JavaScript on.",
};

export function usePictureTexts(): typeof es {
  return { es, en }[useLanguage()];
}
