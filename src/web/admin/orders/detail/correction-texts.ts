import { useLanguage } from "../../texts/admin-texts.ts";

const es = {
  open: "Corregir",
  title: "Corregir la entrega",
  name: "Nombre de quien recibe",
  lastName: "Apellidos",
  phone: "Teléfono",
  province: "Provincia",
  municipality: "Municipio",
  choose: "Elige uno",
  address: "Dirección",
  price: "Precio del envío",
  useTariff: (place: string, price: string): string => `Poner la tarifa de ${place}: ${price}`,
  isTariff: (place: string): string => `Es la tarifa de ${place}.`,
  noTariff: (place: string): string => `${place} no está en tus zonas de entrega. Pon tú el precio.`,
};

const en: typeof es = {
  open: "Correct",
  title: "Correct the delivery",
  name: "Recipient's first name",
  lastName: "Last name",
  phone: "Phone",
  province: "Province",
  municipality: "Municipality",
  choose: "Choose one",
  address: "Address",
  price: "Delivery price",
  useTariff: (place, price) => `Use the price for ${place}: ${price}`,
  isTariff: (place) => `That is the price for ${place}.`,
  noTariff: (place) => `${place} is not among your delivery zones. Set the price yourself.`,
};

export function useCorrectionTexts(): typeof es {
  return { es, en }[useLanguage()];
}
