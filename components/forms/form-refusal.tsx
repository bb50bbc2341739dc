import { Notice } from "@/components/ui/notice";
import { SignInAgain } from "./sign-in-again";

/** Marks the refused fields until they are edited, moves to the first, and gives each problem under its label. */
export function pointAtFields(form: HTMLFormElement, fields: Record<string, string> = {}): string[] {
  const refused = [...form.querySelectorAll<HTMLInputElement>("[name]")].filter(
    ({ name, labels }) => fields[name] && labels?.[0],
  );
  refused[0]?.focus({ preventScroll: true });
  return refused.map((field) => {
    field.ariaInvalid = "true";
    field.addEventListener("input", () => field.removeAttribute("aria-invalid"), { once: true });
    return `${field.labels?.[0]?.textContent}: ${fields[field.name]}`;
  });
}

export const bringIntoView = (element: Element | null) => element?.scrollIntoView({ block: "nearest" });

export function FormRefusal({ error, lines }: { error: string; lines: string[] }) {
  return (
    <div ref={bringIntoView}>
      <Notice tone="danger" action={error === "signed-out" && <SignInAgain />}>
        {lines.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </Notice>
    </div>
  );
}
