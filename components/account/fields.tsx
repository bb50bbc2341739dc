import { useTranslations } from "next-intl";
import { Field } from "@/components/ui/field";
import { accountLimits } from "@/lib/accounts/limits";

export function NameField({ defaultValue }: { defaultValue?: string }) {
  const t = useTranslations("account.fields");
  const rules = { required: true, pattern: ".*\\S.*", maxLength: accountLimits.name };
  return <Field name="name" label={t("name")} autoComplete="name" defaultValue={defaultValue} {...rules} />;
}

interface EmailFieldProps {
  name?: string;
  /** Give one for any address but that of the person signing in, which the browser may fill in. */
  label?: string;
  defaultValue?: string;
  className?: string;
}

export function EmailField({ name = "email", label, ...rest }: EmailFieldProps) {
  const t = useTranslations("account.fields");
  return (
    <Field
      name={name}
      type="email"
      label={label ?? t("email")}
      autoComplete={label ? "off" : "username"}
      required
      maxLength={accountLimits.email}
      {...rest}
    />
  );
}

type PasswordLabel = "password" | "currentPassword" | "newPassword";

export function KnownPasswordField({
  name = "password",
  label = "password",
  className,
}: {
  name?: string;
  label?: PasswordLabel;
  className?: string;
}) {
  const t = useTranslations("account.fields");
  return (
    <Field
      name={name}
      type="password"
      label={t(label)}
      autoComplete="current-password"
      required
      maxLength={accountLimits.passwordMax}
      className={className}
    />
  );
}

export function NewPasswordField({ label = "password" }: { label?: PasswordLabel }) {
  const t = useTranslations("account.fields");
  const { passwordMin: min, passwordMax: max } = accountLimits;
  return (
    <Field
      name="password"
      type="password"
      label={t(label)}
      hint={t("passwordHint", { min })}
      autoComplete="new-password"
      required
      minLength={min}
      maxLength={max}
    />
  );
}
