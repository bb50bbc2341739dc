/** Only an error's name and message cross between threads. Any other error means that the worker is broken. */
export const REFUSAL = "LabRefusal";

export function refusal(message: string): Error {
  return Object.assign(new Error(message), { name: REFUSAL });
}
