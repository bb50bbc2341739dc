import { getLocale, getTranslations } from "next-intl/server";
import { GuestWorkAdopter } from "@/components/exercise/guest-work-adopter";
import { ButtonLink } from "@/components/ui/button";
import { Menu, MenuLink } from "@/components/ui/menu";
import { hasRole } from "@/lib/accounts/roles";
import { currentViewer } from "@/lib/server/current-viewer";
import { signInPath } from "@/lib/server/require-viewer";
import { SignOutItem } from "./sign-out-item";

export async function AccountMenu() {
  const [viewer, locale, t] = await Promise.all([currentViewer(), getLocale(), getTranslations("account")]);
  if (!viewer) {
    return (
      <ButtonLink size="sm" href={await signInPath()}>
        {t("signIn.action")}
      </ButtonLink>
    );
  }
  const [initial] = viewer.name;
  const avatar = (
    <span className="grid size-7 place-items-center rounded-full bg-accent-soft font-semibold text-accent text-xs uppercase">
      {initial}
    </span>
  );
  return (
    <Menu size="icon" label={t("menu.label", { name: viewer.name })} trigger={avatar}>
      <div className="mb-1.5 max-w-60 border-b px-2.5 pt-1 pb-2">
        <p className="truncate font-medium text-ink text-sm">{viewer.name}</p>
        <p className="truncate text-muted text-xs">{viewer.email}</p>
      </div>
      <MenuLink href={`/${locale}/account`}>{t("menu.settings")}</MenuLink>
      <MenuLink href={`/${locale}/classes`}>{t("menu.classes")}</MenuLink>
      <MenuLink href={`/${locale}/redeem`}>{t("menu.redeem")}</MenuLink>
      {hasRole(viewer, "admin") && <MenuLink href={`/${locale}/admin`}>{t("menu.admin")}</MenuLink>}
      <SignOutItem label={t("menu.signOut")} failure={t("errors.offline")} />
      <GuestWorkAdopter userId={viewer.id} />
    </Menu>
  );
}
