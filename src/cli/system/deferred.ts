export interface Deferred<Value> {
  promise: Promise<Value>;
  resolve(value: Value): void;
}

/** Stands in for `Promise.withResolvers`, which Node 20 lacks. */
export function deferred<Value = void>(): Deferred<Value> {
  let resolve: (value: Value) => void = () => {};
  const promise = new Promise<Value>((given) => {
    resolve = given;
  });
  return { promise, resolve };
}
