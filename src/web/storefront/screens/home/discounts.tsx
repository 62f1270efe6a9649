import type { ReactNode } from "react";
import type { Discount } from "#contract/discounts.ts";
import { formatTotal } from "#domain/money/money.ts";
import { useTexts } from "#web/i18n/texts.ts";
import { Carousel } from "#web/ui/carousel.tsx";
import { Badge } from "../../parts/cards/price.tsx";
import { useStore } from "../../state/store-data.ts";
import { type Block, FailedBlock } from "./block.tsx";
import styles from "./home.module.css";

export function Discounts({ block }: { block: Block<Discount> }): ReactNode {
  const t = useTexts();
  const { currency } = useStore();
  if (!block.items)
    return <FailedBlock title={t.home.discounts} text={block.error ?? t.home.discountsFailed} />;
  if (block.items.length === 0) return null;
  return (
    <Carousel title={t.home.discounts} className={styles.discounts} autoplay>
      {block.items.map(({ id, applies_to, name, description, minimum_order_amount }) => (
        <li key={id} className={styles.coupon}>
          <Badge>{t.home.discountKinds[applies_to]}</Badge>
          <h3>{name}</h3>
          <p>{description}</p>
          {minimum_order_amount > 0 && (
            <p className="muted">{t.home.minimumOrder(formatTotal(minimum_order_amount, currency))}</p>
          )}
        </li>
      ))}
    </Carousel>
  );
}
