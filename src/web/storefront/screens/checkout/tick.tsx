import type { ReactNode } from "react";
import styles from "./checkout.module.css";

export interface Ticked {
  isTicked: boolean;
  /** With what the box posts: "1", or nothing. */
  onTick(value: string): void;
}

interface Props extends Ticked {
  name: string;
  label: string;
  /** A field that the tick makes needless, and then the words that take its place. */
  children?: ReactNode;
}

/** The hidden twin posts an unticked box as empty, so that it overrides a default or a draft. */
export function Tick({ name, label, isTicked, onTick, children }: Props): ReactNode {
  return (
    <div className={styles.tick}>
      <input type="hidden" name={name} value="" />
      <input
        type="checkbox"
        id={name}
        name={name}
        value="1"
        checked={isTicked}
        onChange={({ target }) => onTick(target.checked ? "1" : "")}
      />
      <label htmlFor={name}>{label}</label>
      {children}
    </div>
  );
}
