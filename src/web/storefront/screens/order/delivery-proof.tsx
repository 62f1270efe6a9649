import { type ReactNode, useState } from "react";
import type { Proof } from "#contract/orders.ts";
import { usePageMode } from "#web/document/page-mode.ts";
import { useLanguage } from "#web/i18n/texts.ts";
import { HavanaTime } from "#web/ui/havana-time.tsx";
import { TapPicture } from "#web/ui/tap-picture.tsx";
import styles from "../../parts/order/order.module.css";

const TEXTS = {
  es: {
    title: "Entregado",
    by: "Lo recibió",
    photo: "Foto de la entrega",
    unloaded: "La foto no se pudo cargar. Vuelve a abrir el pedido cuando tengas conexión.",
  },
  en: {
    title: "Delivered",
    by: "Received by",
    photo: "Photo of the delivery",
    unloaded: "The photo could not be loaded. Open the order again when you are online.",
  },
};

/** No cache keeps the photo, so a saved copy of the page goes without it. */
export function DeliveryProof({ proof }: { proof: Proof }): ReactNode {
  const t = TEXTS[useLanguage()];
  const { savesData } = usePageMode();
  const [failed, setFailed] = useState<Proof>();
  const url = proof.photo_url;
  return (
    <section className={`panel ${styles.proof}`} aria-label={t.title}>
      <div>
        <h2>{t.title}</h2>
        {proof.received_by && (
          <p>
            {t.by} <b>{proof.received_by}</b>
          </p>
        )}
        <p className="muted">
          <HavanaTime instant={proof.at} />
        </p>
        {failed === proof && <p>{t.unloaded}</p>}
      </div>
      {url &&
        failed !== proof &&
        (import.meta.env.SSR && savesData ? (
          <TapPicture url={url} alt={t.photo} />
        ) : (
          <img src={url} alt={t.photo} onError={() => setFailed(proof)} />
        ))}
    </section>
  );
}
