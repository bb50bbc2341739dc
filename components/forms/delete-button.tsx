import type { ReactNode } from "react";
import type { ButtonLook } from "@/components/ui/button";
import { ActionForm } from "./action-form";
import type { ApiFormProps } from "./api-form";
import { ConfirmButton } from "./confirm-button";

interface Props extends ButtonLook, Pick<ApiFormProps, "path" | "values" | "goTo"> {
  /** On the button, and again on the one that confirms it. */
  label: string;
  /** What will happen. */
  children: ReactNode;
}

/** Asks first, and then sends DELETE to a route. For server components. */
export function DeleteButton({ path, values, goTo, children, ...button }: Props) {
  return (
    <ConfirmButton {...button}>
      {children}
      <ActionForm method="DELETE" {...{ path, values, goTo }} variant="danger" submit={button.label} />
    </ConfirmButton>
  );
}
