/** The same promise, but it fails with this message if it has not settled in time. */
export function withDeadline<Value>(
  promise: Promise<Value>,
  seconds: number,
  message: string,
): Promise<Value> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(message)), seconds * 1000);
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
