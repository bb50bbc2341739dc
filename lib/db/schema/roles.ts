/** From least to most trusted: each may do all that the ones before it may. */
export const roles = ["student", "instructor", "admin"] as const;
export type Role = (typeof roles)[number];

/** What someone is in one class, whatever their role on the site. From least to most trusted. */
export const staffRoles = ["assistant", "instructor"] as const;
export type StaffRole = (typeof staffRoles)[number];

export const invitedRoles = ["student", ...staffRoles] as const;
