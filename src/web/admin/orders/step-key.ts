/**
 * Names an order as it stands now, for a form's `record_id`. A question that is still open after a reload, or after
 * someone else's change, thus closes instead of asking about the next step.
 */
export function stepKey({ id, historyLength }: { id: number; historyLength: number }): string {
  return `${id}-${historyLength}`;
}

export interface SeenOrder {
  id: string;
  expected_history: string;
}

export function readStepKey(key: string): SeenOrder {
  const [id = "", expected_history = ""] = key.split("-");
  return { id, expected_history };
}
