import { ORDER_STATES, type OrderState } from "./order-states.ts";

/** An order's history has a row for each change, so a state that it went back to is there twice. */

export function isStepBack(from: OrderState | undefined, to: OrderState): boolean {
  return from !== undefined && ORDER_STATES.indexOf(to) < ORDER_STATES.indexOf(from);
}

/** The steps that were not taken back, each as it first happened. */
export function standingSteps<Step>(history: Step[], stateOf: (step: Step) => OrderState): Step[] {
  return history.reduce<Step[]>((standing, step) => {
    const kept = standing.filter((other) => !isStepBack(stateOf(other), stateOf(step)));
    return kept.some((other) => stateOf(other) === stateOf(step)) ? kept : [...kept, step];
  }, []);
}
