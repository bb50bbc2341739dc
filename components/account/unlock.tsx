import { getMessages, getTranslations } from "next-intl/server";
import type { ComponentProps } from "react";
import { Field } from "@/components/ui/field";
import { currentViewer } from "@/lib/server/pages/current-viewer";
import { RedeemForm } from "./redeem-form";
import { SignInLinks } from "./sign-in-links";

interface Props extends Pick<ComponentProps<typeof RedeemForm>, "destinations"> {
  /** A code that came in a link. */
  code?: string;
}

/** The form for a promo code or, for someone signed out, the way to an account and back. */
export async function Unlock({ code, destinations }: Props) {
  const [viewer, t, { account }] = await Promise.all([
    currentViewer(),
    getTranslations("account.redeem"),
    getMessages(),
  ]);
  return (
    <div id="unlock" className="scroll-mt-[50vh] space-y-3">
      {viewer ? (
        <RedeemForm submit={t("action")} done={t("done")} errors={account.errors} destinations={destinations}>
          <Field
            name="code"
            label={t("field")}
            defaultValue={code}
            required
            autoComplete="off"
            autoCapitalize="characters"
            spellCheck={false}
            className="flex-1 basis-48"
          />
        </RedeemForm>
      ) : (
        <>
          <p className="text-muted text-sm">{t("signInFirst")}</p>
          <SignInLinks anchor="unlock" />
        </>
      )}
    </div>
  );
}
