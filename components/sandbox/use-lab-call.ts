import { useEffect, useState } from "react";

interface Answer<Value> {
  call: unknown;
  revision: number;
  value?: Value;
  error?: unknown;
}

/** Asks the lab again whenever `call` or `revision` changes. The last answer stays until the next one comes. */
export function useLabCall<Value>(call: () => Promise<Value>, dataRevision: number) {
  const [retries, setRetries] = useState(0);
  const [answer, setAnswer] = useState<Answer<Value>>();
  const revision = dataRevision + retries;

  useEffect(() => {
    let current = true;
    call().then(
      (value) => current && setAnswer({ call, revision, value }),
      (error: unknown) => current && setAnswer({ call, revision, error }),
    );
    return () => {
      current = false;
    };
  }, [call, revision]);

  const waiting = answer?.call !== call || answer.revision !== revision;
  return {
    waiting,
    value: answer?.value,
    error: waiting ? undefined : answer.error,
    retry: () => setRetries(retries + 1),
  };
}
