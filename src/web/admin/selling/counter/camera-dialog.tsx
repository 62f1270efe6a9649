import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import button from "../../../ui/button.module.css";
import { Notice } from "../../../ui/notice.tsx";
import { SaleDialog } from "../editor/sale-dialog.tsx";
import styles from "./counter.module.css";
import { watchSightings } from "./sightings.ts";
import { useCounterTexts } from "./texts.ts";

/** TypeScript's own types lack it. */
declare const BarcodeDetector: new (options: {
  formats: string[];
}) => {
  detect(source: HTMLVideoElement): Promise<{ rawValue: string }[]>;
};

/** Not QR codes, which on a package are advertising. */
const FORMATS = ["ean_13", "ean_8", "upc_a", "upc_e", "code_128", "code_39", "itf"];
const FRAME_PAUSE_MS = 120;

/** A page that came over plain HTTP has no camera. */
export function canReadCodes(): boolean {
  return "BarcodeDetector" in window && "mediaDevices" in navigator;
}

async function readCodes(
  video: HTMLVideoElement,
  signal: AbortSignal,
  onCode: (code: string) => void,
): Promise<void> {
  const detector = new BarcodeDetector({ formats: FORMATS });
  const stream = await navigator.mediaDevices.getUserMedia({ video: { facingMode: "environment" } });
  const stop = (): void => stream.getTracks().forEach((track) => void track.stop());
  signal.addEventListener("abort", stop);
  try {
    if (signal.aborted) return;
    video.srcObject = stream;
    await video.play();
    const newcomers = watchSightings();
    while (!signal.aborted) {
      const found = video.readyState >= video.HAVE_CURRENT_DATA ? await detector.detect(video) : [];
      const codes = found.map(({ rawValue }) => rawValue);
      if (!signal.aborted) newcomers(codes, performance.now()).forEach(onCode);
      await new Promise((resolve) => setTimeout(resolve, FRAME_PAUSE_MS));
    }
  } finally {
    stop();
  }
}

interface Props {
  onScan(code: string): void;
  onClose(): void;
  /** What the scans have made so far. */
  children: ReactNode;
}

export function CameraDialog({ onScan, onClose, children }: Props): ReactNode {
  const o = useCounterTexts().camera;
  const video = useRef<HTMLVideoElement>(null);
  const [fault, setFault] = useState<"denied" | "failed">();
  const scan = useEffectEvent((code: string) => {
    navigator.vibrate?.(60);
    onScan(code);
  });
  const onHidden = useEffectEvent(() => document.hidden && onClose());

  useEffect(() => {
    const watching = new AbortController();
    const { signal } = watching;
    document.addEventListener("visibilitychange", () => onHidden(), { signal });
    if (video.current)
      readCodes(video.current, signal, (code) => scan(code)).catch((error: Error) => {
        if (!signal.aborted) setFault(error.name === "NotAllowedError" ? "denied" : "failed");
      });
    return () => watching.abort();
  }, []);

  return (
    <SaleDialog title={o.title} onClose={onClose}>
      {fault ? (
        <Notice tone="error">{o[fault]}</Notice>
      ) : (
        <video ref={video} className={styles.video} muted playsInline />
      )}
      {children}
      <button type="button" className={button.primary} onClick={onClose}>
        {o.done}
      </button>
    </SaleDialog>
  );
}
